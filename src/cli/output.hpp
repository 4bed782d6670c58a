// Streams that never lose a write error, and files that are never left half written, nor put over a setter's work.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <stop_token>
#include <string>

#include "cli/command.hpp"
#include "cli/descriptor.hpp"
#include "solver/temporary_path.hpp"

namespace satoku {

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

// Written beside its target, and renamed by `commit`. A device or a pipe is written in place, and a symbolic link stays
// one, even if its file is yet to be made.
class OutputFile {
 public:
  // Both throw InputError if the path is no place for a file. That of `-o` throws it too rather than replace a puzzle,
  // here or at the commit.
  OutputFile(const std::string& path, const std::stop_token& stop);
  OutputFile(const Options& options, const std::stop_token& stop);

  std::ostream& stream() { return stream_; }
  void commit();

 private:
  int open_target(const std::stop_token& stop);
  void rename_unless_over_puzzle() const;

  const Options* options_ = nullptr;  // if it is the file of `-o`
  std::string target_;
  std::optional<TemporaryPath> draft_;  // none for a device or a pipe
  Descriptor file_;
  OutputStream stream_;
};

// Throws InputError if -o or --proof would replace this file.
void refuse_to_replace(const std::string& path, const Options& options);

// Both paths lead to one file that exists.
bool same_file(const std::string& a, const std::string& b);

// True for a puzzle in any format, a list of them or a library, with or without errors, and for a file that cannot be
// read as text. False for an empty file, SVG, DIMACS, other prose, and whatever is no regular file. The bytes are read
// from `path`, and `name` is what the user calls the file.
bool may_hold_puzzle(const std::filesystem::path& path, const std::filesystem::path& name);

// Throws InputError if `-o` names a puzzle file, unless --force is given or this watch wrote it.
void refuse_to_replace_puzzle(const Options& options);

// The file of `-o`, or nothing for standard output.
std::optional<OutputFile> open_output(const Options& options, const std::stop_token& stop);

// Into that file, which it commits, or else to standard output.
void put_out(const std::string& text, std::optional<OutputFile>& file, Context& context);

// Closes the file once its contents are on the disk, or a crash could keep a new name and lose them.
void close_durably(Descriptor& file, const std::string& name);

// An InputError, unless `error` is the fault of the system, such as a full disk.
[[noreturn]] void cannot_create(const std::string& path, int error);

}  // namespace satoku
