// Writing through file descriptors.
#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "cli/failure.hpp"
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

// Requires that the links do not go round in a circle.
std::string behind_links(std::filesystem::path path) {
  while (std::filesystem::is_symlink(path)) path = path.parent_path() / std::filesystem::read_symlink(path);
  return path;
}

InputError puzzle_in_the_way(const Options& options) {
  return {{.file = *options.output},
          "the output would replace a file that may hold a puzzle",
          "give -o another name, or add --force to replace it"};
}

bool is_own_output(const Options& options) {
  return options.own_output != nullptr && *options.own_output == stamp_of(*options.output);
}

}  // namespace

void refuse_to_replace(const std::string& path, const Options& options) {
  if (options.writes_file() && same_file(path == "-" ? "/dev/stdin" : path, *options.output)) {
    throw InputError({.file = *options.output}, "the output would replace an input", "give -o another name");
  }
  if (options.proof && same_file(std::filesystem::path(path).parent_path(), *options.proof)) {
    throw InputError({.file = *options.proof}, "the certificate would replace an input", "name a new folder");
  }
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code not_comparable;
  return std::filesystem::equivalent(a, b, not_comparable);
}

void refuse_to_replace_puzzle(const Options& options) {
  if (!options.writes_file() || options.parts || options.force || is_own_output(options)) return;
  if (may_hold_puzzle(*options.output, *options.output)) throw puzzle_in_the_way(options);
}

void close_durably(Descriptor& file, const std::string& name) {
  const bool synced = ::fdatasync(file.number()) == 0 || errno == EINVAL;  // a device or a pipe cannot be
  if (!synced || !file.close()) cannot_write(name, errno);
}

void cannot_create(const std::string& path, int error) {
  if (is_fault_of_system(error)) cannot_write(path, error);
  throw InputError(
      {.file = path}, "cannot write here: " + std::generic_category().message(error),
      error == EISDIR ? "name a file in it" : "name a place in a folder that exists and that you may write to");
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

OutputFile::OutputFile(const Options& options, const std::stop_token& stop) : OutputFile(*options.output, stop) {
  options_ = &options;
  refuse_to_replace_puzzle(options);
}

int OutputFile::open_target(const std::stop_token& stop) {
  if (target_.empty()) throw InputError("the output file has no name", "give a path");
  struct stat status {};
  const bool exists = ::stat(target_.c_str(), &status) == 0;
  if (!exists && errno != ENOENT) cannot_create(target_, errno);
  if (exists && !S_ISREG(status.st_mode)) return open_in_place(target_, S_ISFIFO(status.st_mode), stop);
  if (exists && ::access(target_.c_str(), W_OK) != 0) cannot_create(target_, errno);
  target_ = behind_links(target_);

  std::string draft = std::filesystem::path(target_).replace_filename(".satoku-XXXXXX");
  const int descriptor = ::mkostemp(draft.data(), O_CLOEXEC);
  if (descriptor < 0) cannot_create(target_, errno);
  ::fchmod(descriptor, exists ? status.st_mode & 0777U : new_file_mode());
  draft_.emplace(std::move(draft));
  return descriptor;
}

// A puzzle may have been saved there during the work, or even since the last look. An exchange keeps what it displaces,
// so that can be judged, and put back.
void OutputFile::rename_unless_over_puzzle() const {
  const char* const draft = draft_->path().c_str();
  if (::renameat2(AT_FDCWD, draft, AT_FDCWD, target_.c_str(), RENAME_NOREPLACE) == 0) return;
  if (std::filesystem::is_directory(target_)) cannot_create(target_, EISDIR);
  const FileStamp judged = stamp_of(target_);
  refuse_to_replace_puzzle(*options_);
  const bool was_own = is_own_output(*options_);
  if (::renameat2(AT_FDCWD, draft, AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) != 0) {
    if (std::rename(draft, target_.c_str()) != 0) cannot_write(target_, errno);  // not every file system can exchange
    return;
  }
  const FileStamp displaced = stamp_of(draft);  // the exchange has changed its time
  if (was_own && displaced.inode == judged.inode && displaced.size == judged.size) return;
  if (!may_hold_puzzle(draft, target_)) return;
  std::rename(draft, target_.c_str());
  throw puzzle_in_the_way(*options_);
}

void OutputFile::commit() {
  stream_.flush();
  close_durably(file_, target_);
  if (!draft_) return;
  if (options_ != nullptr && !options_->force) {
    rename_unless_over_puzzle();
    if (options_->own_output != nullptr) *options_->own_output = stamp_of(target_);
  } else if (std::rename(draft_->path().c_str(), target_.c_str()) != 0) {
    cannot_write(target_, errno);
  }
}

std::optional<OutputFile> open_output(const Options& options, const std::stop_token& stop) {
  if (!options.writes_file()) return std::nullopt;
  return std::optional<OutputFile>(std::in_place, options, stop);
}

void put_out(const std::string& text, std::optional<OutputFile>& file, Context& context) {
  (file ? file->stream() : context.out) << text;
  if (file) file->commit();
}

}  // namespace satoku
