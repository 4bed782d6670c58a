#include "cli/browser.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace satoku {
namespace {

constexpr const char* redirecting_page = R"(<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0;url={0}">
<title>satoku</title>
<a href="{0}">Go to satoku</a>
)";

// The browser outlives us, so it gets a session of its own and none of our files.
bool open_in_browser(std::string path) {
  std::string program = "xdg-open";
  const std::array<char*, 3> words{program.data(), path.data(), nullptr};
  posix_spawn_file_actions_t files;
  posix_spawnattr_t attributes;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  const bool started = ::posix_spawnp(nullptr, program.c_str(), &files, &attributes, words.data(), environ) == 0;
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  return started;
}

}  // namespace

BrowserVisit::BrowserVisit(const std::string& address) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path temporary = fs::temp_directory_path(error);
  std::string folder = fs::absolute(error ? "/tmp" : temporary) / "satoku-XXXXXX";
  if (::mkdtemp(folder.data()) == nullptr) return;  // only its owner may enter it
  folder_.emplace(folder);
  const std::string page = folder + "/open.html";
  if (!(std::ofstream(page) << fmt::format(redirecting_page, address) << std::flush)) return;
  fs::permissions(page, fs::perms::owner_read | fs::perms::owner_write, error);
  has_started_ = open_in_browser(page);
}

}  // namespace satoku
