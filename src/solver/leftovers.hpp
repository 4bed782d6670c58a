// Files and processes that must not outlive us, however we end. SIGKILL, which is also how Linux reclaims memory, runs
// no destructor.
#pragma once

#include <sys/types.h>

#include <string>

namespace satoku {

// A shell that waits on a pipe, and runs its command once our end is closed: by the destructor, or by our death. It is
// only a safety net, so the work goes on if it cannot start.
class Sweeper {
 public:
  // The script starts with `read`, and knows the operand as $1.
  Sweeper(const char* script, const char* operand) noexcept;
  Sweeper(const Sweeper&) = delete;
  Sweeper& operator=(const Sweeper&) = delete;
  ~Sweeper();

 private:
  int lifeline_ = -1;
  pid_t shell_ = 0;
};

// Takes over a file or a folder that was just made, and removes it unless it has been renamed.
class TemporaryPath {
 public:
  explicit TemporaryPath(std::string path) noexcept;
  TemporaryPath(const TemporaryPath&) = delete;
  TemporaryPath& operator=(const TemporaryPath&) = delete;
  ~TemporaryPath();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  Sweeper sweeper_;
};

}  // namespace satoku
