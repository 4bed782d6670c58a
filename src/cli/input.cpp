// Files, pipes and text given in place.
#include "cli/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "cli/descriptor.hpp"
#include "formats/read.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_input_megabytes = 256;  // room for the model of the largest formula that we write

[[noreturn]] void cannot_read(const std::string& name, int error) {
  const Place place{.file = name};
  if (error == ENOENT) throw InputError(place, "no such file", "check the path");
  if (error == EISDIR) throw InputError(place, "this is a directory", "name a file in it");
  throw InputError(place, "cannot read this file: " + std::generic_category().message(error),
                   "check the path and its permissions");
}

Input read_to_end(int descriptor, const std::string& name, const std::stop_token& stop) {
  Input input{.name = name};
  std::array<char, 16384> block{};
  while (true) {
    await_ready(descriptor, POLLIN, stop);
    const ssize_t size = ::read(descriptor, block.data(), block.size());
    if (size == 0) return input;
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (size < 0) cannot_read(name, errno);
    if (!input.bytes.empty()) throw_if_stopped(stop);
    input.bytes.append(block.data(), static_cast<std::size_t>(size));
    if (input.bytes.size() > max_input_megabytes << 20U) {
      throw InputError({.file = name}, fmt::format("the input is over {} MB", max_input_megabytes),
                       "check that this is the right file");
    }
  }
}

Input file_or_text(const std::string& argument, const std::stop_token& stop) {
  struct stat status {};
  const bool is_file = argument == "-" || ::stat(argument.c_str(), &status) == 0;
  if (!is_file && (argument.empty() || argument.starts_with('{') || looks_like_puzzle_text(argument))) {
    return {"<argument>", argument};
  }
  return read_input(argument, stop);
}

}  // namespace

Input read_input(const std::string& path, const std::stop_token& stop) {
  if (path == "-") return read_to_end(STDIN_FILENO, "<stdin>", stop);
  // Without O_NONBLOCK, opening a named pipe would wait for its writer beyond any time-out.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (!file.is_open()) cannot_read(path, errno);
  return read_to_end(file.number(), path, stop);
}

Puzzle load_puzzle(const std::string& argument, const std::stop_token& stop) {
  const Input input = file_or_text(argument, stop);
  return read_puzzle(input.bytes, input.name);
}

Assignment load_solution(const std::string& argument, const Puzzle& puzzle, const std::stop_token& stop) {
  const Input input = file_or_text(argument, stop);
  return read_solution(input.bytes, input.name, puzzle);
}

}  // namespace satoku
