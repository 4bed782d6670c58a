#include "solver/leftovers.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <new>
#include <system_error>
#include <utility>

namespace satoku {

// The shell leads a process group of its own, so that a signal to ours spares it.
Sweeper::Sweeper(const char* script, const char* operand) noexcept {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
  lifeline_ = ends[1];

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<const char*, 6> words{"sh", "-c", script, "satoku", operand, nullptr};
  const std::array<char*, 1> no_variables{};
  if (::posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO) != 0 ||
      ::posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0) != 0 ||
      ::posix_spawn(&shell_, "/bin/sh", &files, &attributes, const_cast<char* const*>(words.data()),
                    no_variables.data()) != 0) {
    shell_ = 0;
  }
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  ::close(ends[0]);
}

Sweeper::~Sweeper() {
  if (lifeline_ >= 0) ::close(lifeline_);
  while (shell_ > 0 && ::waitpid(shell_, nullptr, 0) < 0 && errno == EINTR) continue;
}

TemporaryPath::TemporaryPath(std::string path) noexcept
    : path_(std::move(path)), sweeper_(R"(read -r _; test ! -e "$1" || exec rm -rf -- "$1")", path_.c_str()) {}

TemporaryPath::~TemporaryPath() {
  if (std::remove(path_.c_str()) == 0 || errno == ENOENT) return;
  try {
    std::error_code left_to_the_sweeper;
    std::filesystem::remove_all(path_, left_to_the_sweeper);
  } catch (const std::bad_alloc&) {
    return;  // likewise
  }
}

}  // namespace satoku
