// Takes over a file or a folder that was just made, and removes it unless it has been renamed.
#pragma once

#include <memory>
#include <string>

namespace satoku {

class TemporaryPath {
 public:
  explicit TemporaryPath(std::string path) noexcept;
  TemporaryPath(const TemporaryPath&) = delete;
  TemporaryPath& operator=(const TemporaryPath&) = delete;
  ~TemporaryPath();

  const std::string& path() const { return path_; }

  // For an exit that runs no destructors. Any other thread that then calls it, or makes or ends a path, waits for ever.
  static void remove_all_before_exit();

 private:
  void remove();

  std::string path_;
  std::unique_ptr<char[]> reserve_;  // listing a folder takes memory, which may have run out by then
  TemporaryPath* older_;             // they form a list, which needs no memory
};

}  // namespace satoku
