#include "solver/temporary_path.hpp"

#include <ftw.h>

#include <cstdio>
#include <mutex>
#include <new>
#include <utility>

namespace satoku {
namespace {

std::mutex temporaries_mutex;
TemporaryPath* newest_temporary = nullptr;

}  // namespace

TemporaryPath::TemporaryPath(std::string path) noexcept : path_(std::move(path)) {
  {
    const std::lock_guard lock(temporaries_mutex);
    older_ = std::exchange(newest_temporary, this);
  }
  reserve_.reset(new (std::nothrow) char[1U << 16U]);  // once it is listed, since this too may end the process
}

// Unlike std::filesystem::remove_all, this never calls `new`.
void TemporaryPath::remove() {
  reserve_.reset();
  const auto remove_entry = [](const char* entry, const struct stat*, int, FTW*) { return std::remove(entry); };
  if (std::remove(path_.c_str()) != 0) ::nftw(path_.c_str(), remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

TemporaryPath::~TemporaryPath() {
  const std::lock_guard lock(temporaries_mutex);
  remove();
  TemporaryPath** link = &newest_temporary;
  while (*link != this) link = &(*link)->older_;
  *link = older_;
}

void TemporaryPath::remove_all_before_exit() {
  temporaries_mutex.lock();
  for (TemporaryPath* each = newest_temporary; each != nullptr; each = each->older_) each->remove();
}

}  // namespace satoku
