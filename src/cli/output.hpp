// Streams that never lose a write error, and files that are never left half written.
#pragma once

#include <array>
#include <climits>
#include <functional>
#include <optional>
#include <ostream>
#include <stop_token>
#include <string>

#include "cli/descriptor.hpp"
#include "solver/temporary_path.hpp"

namespace satoku {

struct Options;

// A write throws std::system_error if it fails, or Interrupted if it is stopped while the reader is not reading.
// Nothing is flushed on destruction.
class OutputStream : private std::streambuf, public std::ostream {
 public:
  OutputStream(int descriptor, std::string name, std::stop_token stop, std::function<void()> before_write = {});

 private:
  int overflow(int character) override;
  int sync() override;

  int descriptor_;
  std::string name_;
  std::stop_token stop_;
  std::function<void()> before_write_;
  std::array<char, PIPE_BUF> block_{};  // a pipe that is ready takes this much without blocking
};

// Written beside its target, and renamed by `commit`. A device or a pipe is written in place.
class OutputFile {
 public:
  // Throws InputError if the path is no place for a file.
  OutputFile(const std::string& path, const std::stop_token& stop);

  std::ostream& stream() { return stream_; }
  void commit();

 private:
  int open_target(const std::stop_token& stop);

  std::string target_;
  std::optional<TemporaryPath> draft_;  // none for a device or a pipe
  Descriptor file_;
  OutputStream stream_;
};

// The file of `-o`, or nothing for standard output.
std::optional<OutputFile> open_output(const Options& options, const std::stop_token& stop);

// Closes the file once its contents are on the disk, or a crash could keep a new name and lose them.
void close_durably(Descriptor& file, const std::string& name);

// An InputError, unless `error` is the fault of the system, such as a full disk.
[[noreturn]] void cannot_create(const std::string& path, int error);

}  // namespace satoku
