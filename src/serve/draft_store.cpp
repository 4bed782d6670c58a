#include "serve/draft_store.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string_view>
#include <system_error>

#include "puzzle/error.hpp"

namespace satoku::serve {
namespace {

namespace fs = std::filesystem;

// By the XDG Base Directory Specification, a relative path counts as none. Empty if there is no home.
fs::path drafts_folder() {
  const auto folder_in = [](const char* variable) {
    const char* value = std::getenv(variable);
    return fs::path(value != nullptr && *value == '/' ? value : "");
  };
  if (const fs::path state = folder_in("XDG_STATE_HOME"); !state.empty()) return state / "satoku/drafts";
  if (const fs::path home = folder_in("HOME"); !home.empty()) return home / ".local/state/satoku/drafts";
  return {};
}

void make_private_folders(const fs::path& folder) {
  if (fs::is_directory(folder)) return;
  make_private_folders(folder.parent_path());
  if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST)
    throw std::system_error(errno, std::generic_category(), "cannot make " + folder.string());
}

fs::path draft_file(const std::string& id) {
  constexpr std::string_view prefix = "satoku-draft-";
  if (!id.starts_with(prefix) || id.find_first_not_of("0123456789-", prefix.size()) != std::string::npos)
    throw InputError("this is no name for a draft", "reload the page");
  const fs::path folder = drafts_folder();
  if (folder.empty()) throw InputError("there is no folder for drafts", "set HOME or XDG_STATE_HOME");
  return folder / (id + ".json");
}

// Empty if it cannot be read.
std::string record_in(const fs::path& file) {
  std::ostringstream record;
  if (std::error_code absent; fs::is_regular_file(file, absent)) record << std::ifstream(file).rdbuf();
  return record.str();
}

}  // namespace

std::vector<std::string> DraftStore::all() const {
  std::vector<std::string> records;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(drafts_folder(), absent)) {
    if (entry.path().extension() == ".json") records.push_back(record_in(entry.path()));
  }
  return records;
}

void DraftStore::keep(const std::string& id, const std::string& record) const {
  const fs::path file = draft_file(id);
  make_private_folders(file.parent_path());
  fs::permissions(file.parent_path(), fs::perms::owner_all);
  replace_(file, record);
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
}

void DraftStore::discard(const std::string& id, const std::string& record) const {
  if (const fs::path file = draft_file(id); record_in(file) == record) fs::remove(file);
}

}  // namespace satoku::serve
