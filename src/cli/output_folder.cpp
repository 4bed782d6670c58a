#include "cli/output_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "cli/output.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

namespace fs = std::filesystem;

bool is_mount_point(const fs::path& folder) {
  struct stat own {};
  struct stat parent {};
  return ::stat(folder.c_str(), &own) == 0 && ::stat(folder.parent_path().c_str(), &parent) == 0 &&
         own.st_dev != parent.st_dev;
}

fs::path resolved_folder(const std::string& path) {
  if (path.empty()) throw InputError("the output folder has no name", "give a path");
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path), error);
  if (error) cannot_create(path, error.value());
  return folder.has_filename() ? folder : folder.parent_path();
}

}  // namespace

OutputFolder::OutputFolder(std::string path, FileTest replaceable, std::string remedy)
    : path_(std::move(path)),
      replaceable_(std::move(replaceable)),
      remedy_(std::move(remedy)),
      target_(resolved_folder(path_)),
      scratch_(make_scratch()) {
  std::error_code error;
  // Unlike the scratch folder, the draft has the usual permissions.
  if (!fs::create_directory(draft(), error)) cannot_create(path_, error.value());
}

std::string OutputFolder::make_scratch() const {
  check_old(target_);
  std::string scratch = target_.parent_path() / ".satoku-XXXXXX";
  if (::mkdtemp(scratch.data()) == nullptr) cannot_create(path_, errno);
  return scratch;
}

app::FileWriter OutputFolder::writer(const std::stop_token& stop) const {
  return [this, stop](const std::string& name, const auto& fill) {
    const std::string final_name = fs::path(path_) / name;  // for messages
    Descriptor file(::open((draft() / name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open()) cannot_create(final_name, errno);
    OutputStream stream(file.number(), final_name, stop);
    fill(stream);
    stream.flush();
    close_durably(file, final_name);
  };
}

void OutputFolder::check_old(const fs::path& folder) const {
  const auto in_use = [&](const std::string& cause) { return InputError({.file = path_}, cause, "name a new folder"); };
  if (!fs::exists(folder)) return;
  if (!fs::is_directory(folder)) throw in_use("this is already in use, and is not a folder");
  if (same_file(folder, ".") || is_mount_point(folder)) throw in_use("this folder is in use, and cannot be replaced");
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file() && replaceable_(entry.path())) continue;
    const std::string name = entry.path().filename();
    throw InputError({.file = path_}, fmt::format("this is already in use: it holds {}", name), remedy_);
  }
}

// The old folder ends up in the scratch folder, and goes with it.
void OutputFolder::commit() const {
  check_old(target_);  // again, since the work may have taken hours
  if (!fs::exists(target_)) return fs::rename(draft(), target_);
  const auto exchange = [&] {
    return ::renameat2(AT_FDCWD, draft().c_str(), AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) == 0;
  };
  if (exchange()) {
    try {
      return check_old(draft());  // a file may have come since the last look
    } catch (...) {
      exchange();
      throw;
    }
  }

  const fs::path old = scratch_.path() + "/old";  // not every file system can exchange
  fs::rename(target_, old);
  std::error_code error;
  fs::rename(draft(), target_, error);
  if (!error) return;
  fs::rename(old, target_);
  throw std::system_error(error, "cannot write " + path_);
}

}  // namespace satoku
