// Writing through file descriptors.
#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "cli/input.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

[[noreturn]] void cannot_write(const std::string& name, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + name);
}

mode_t new_file_mode() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666U & ~mask;
}

int open_in_place(const std::string& path, bool is_pipe, const std::stop_token& stop) {
  while (true) {
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) return descriptor;
    if (!is_pipe || errno != ENXIO) cannot_create(path, errno);
    throw_if_stopped(stop);  // the pipe has no reader yet
    ::poll(nullptr, 0, stop_check_milliseconds);
  }
}

}  // namespace

void cannot_create(const std::string& path, int error) {
  if (error == ENOSPC || error == EDQUOT || error == EIO) cannot_write(path, error);
  throw InputError({.file = path}, "cannot write here: " + std::generic_category().message(error),
                   "name a place in a folder that exists and that you may write to");
}

OutputStream::OutputStream(int descriptor, std::string name, std::stop_token stop, std::function<void()> before_write)
    : std::ostream(this),
      descriptor_(descriptor),
      name_(std::move(name)),
      stop_(std::move(stop)),
      before_write_(std::move(before_write)) {
  setp(block_.data(), block_.data() + block_.size());
  exceptions(badbit);
}

int OutputStream::overflow(int character) {
  sync();
  return character == EOF ? 0 : sputc(static_cast<char>(character));
}

int OutputStream::sync() {
  std::string_view pending(pbase(), pptr());
  setp(block_.data(), block_.data() + block_.size());
  if (!pending.empty() && before_write_) before_write_();
  while (!pending.empty()) {
    await_ready(descriptor_, POLLOUT, stop_);
    const ssize_t written = ::write(descriptor_, pending.data(), pending.size());
    if (written < 0 && errno != EINTR && errno != EAGAIN) cannot_write(name_, errno);
    if (written > 0) pending.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

OutputFile::OutputFile(const std::string& path, const std::stop_token& stop)
    : target_(path), file_(open_target(stop)), stream_(file_.number(), path, stop) {}

OutputFile::~OutputFile() {
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

int OutputFile::open_target(const std::stop_token& stop) {
  if (target_.empty()) throw InputError("the output file has no name", "give a path");
  struct stat status {};
  const bool exists = ::stat(target_.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) return open_in_place(target_, S_ISFIFO(status.st_mode), stop);
  if (exists && ::access(target_.c_str(), W_OK) != 0) cannot_create(target_, errno);
  if (exists) target_ = std::filesystem::canonical(target_);  // a symbolic link stays one

  std::string draft = std::filesystem::path(target_).replace_filename(".satoku-XXXXXX");
  const int descriptor = ::mkstemp(draft.data());
  if (descriptor < 0) cannot_create(target_, errno);
  ::fchmod(descriptor, exists ? status.st_mode & 0777U : new_file_mode());
  draft_ = std::move(draft);
  return descriptor;
}

void OutputFile::commit() {
  stream_.flush();
  // Or a crash could keep the new name and lose the contents.
  if (!draft_.empty() && ::fdatasync(file_.number()) != 0 && errno != EINVAL) cannot_write(target_, errno);
  if (!file_.close()) cannot_write(target_, errno);
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) cannot_write(target_, errno);
  draft_.clear();
}

std::optional<OutputFile> open_output(const Options& options, const std::stop_token& stop) {
  if (options.output == "-" || options.output == "/dev/stdout") return std::nullopt;
  bool is_input = false;
  for_each_input_path(options, [&](const std::string& path) {
    is_input = is_input || same_file(path == "-" ? "/dev/stdin" : path, options.output);
  });
  if (is_input) throw InputError({.file = options.output}, "the output would replace an input", "give -o another name");
  return std::optional<OutputFile>(std::in_place, options.output, stop);
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code not_comparable;
  return std::filesystem::equivalent(a, b, not_comparable);
}

}  // namespace satoku
