// Files, pipes and text given in place.
#include "cli/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <new>
#include <system_error>
#include <utility>

#include "cli/descriptor.hpp"
#include "cli/output.hpp"
#include "formats/sudoku/sources.hpp"
#include "recognize/recognize.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_input_megabytes = 256;  // room for the model of the largest formula that we write

[[noreturn]] void cannot_read(const std::string& name, int error) {
  if (error == ENOMEM) throw std::bad_alloc();
  const Place place{.file = name};
  if (error == ENOENT) throw InputError(place, "no such file", "check the path");
  if (error == EISDIR) throw InputError(place, "this is a directory", "name a file in it");
  throw InputError(place, "cannot read this file: " + std::generic_category().message(error),
                   "check the path and its permissions");
}

constexpr std::size_t max_line_bytes = 16U << 20U;

std::string name_of_path(const std::string& path) { return path == "-" ? "<stdin>" : path; }

template <class Visitor>
void for_each_block(const std::string& path, const std::stop_token& stop, Visitor visit) {
  // Without O_NONBLOCK, opening a named pipe would wait for its writer beyond any time-out.
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (!file.is_open()) cannot_read(name_of_path(path), errno);
  std::array<char, 16384> block{};
  for (bool begun = false;;) {
    await_ready(file.number(), POLLIN, stop);
    const ssize_t size = ::read(file.number(), block.data(), block.size());
    if (size == 0) return;
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (size < 0) cannot_read(name_of_path(path), errno);
    if (std::exchange(begun, true)) throw_if_stopped(stop);
    visit(std::string_view(block.data(), static_cast<std::size_t>(size)));
  }
}

bool is_text_in_place(const std::string& argument) {
  struct stat status {};
  const bool is_file = argument == "-" || ::stat(argument.c_str(), &status) == 0;
  return !is_file && (argument.empty() || argument.starts_with('{') || looks_like_puzzle_text(argument));
}

// Drops a byte order mark of UTF-8. Lines of UTF-16 cannot be told apart byte by byte.
void check_first_line(InputLine& line) {
  if (line.bytes.starts_with("\xEF\xBB\xBF")) line.bytes.erase(0, 3);
  if (line.bytes.starts_with("\xFF\xFE") || line.bytes.starts_with("\xFE\xFF")) {
    throw InputError({.file = line.file}, "a batch cannot be UTF-16", "save it as UTF-8");
  }
}

}  // namespace

Input read_input(const std::string& path, const std::stop_token& stop) {
  Input input{.name = name_of_path(path)};
  for_each_block(path, stop, [&](std::string_view block) {
    input.bytes += block;
    if (input.bytes.size() > max_input_megabytes << 20U) {
      throw InputError({.file = input.name}, fmt::format("the input is over {} MB", max_input_megabytes),
                       "check that this is the right file");
    }
  });
  return input;
}

void for_each_line(const std::string& argument, const std::stop_token& stop,
                   const std::function<void(const InputLine&)>& visit) {
  const bool in_place = is_text_in_place(argument);
  InputLine line{.file = in_place ? "<argument>" : name_of_path(argument)};
  const auto end_line = [&] {
    if (line.number == 1) check_first_line(line);
    visit(line);
    line = {.file = line.file, .number = line.number + 1};
  };
  char previous = 0;
  const auto take = [&](std::string_view block) {
    for (const char byte : block) {
      if (std::exchange(previous, byte) == '\r' && byte == '\n') continue;
      if (byte == '\n' || byte == '\r') {
        end_line();
      } else if (line.bytes.size() < max_line_bytes) {
        line.bytes += byte;
      } else {
        line.too_long = true;
      }
    }
  };
  if (in_place) {
    take(argument);
  } else {
    for_each_block(argument, stop, take);
  }
  if (!line.bytes.empty()) end_line();
}

Input file_or_text(const std::string& argument, const std::stop_token& stop) {
  return is_text_in_place(argument) ? Input{"<argument>", argument} : read_input(argument, stop);
}

Input load_source(const std::string& argument, const Options& options, const std::stop_token& stop) {
  Input input = file_or_text(argument, stop);
  if (!options.writes_file() && !options.proof) return input;
  for (const std::string& path : included_paths(input.bytes, input.name, disk_reader()))
    refuse_to_replace(path, options);
  return input;
}

ReadOptions load_read_options(const Options& options, const std::stop_token& stop) {
  ReadOptions reading{.ignore_unsupported = options.ignore_unsupported, .files = disk_reader()};
  int texts = 0;
  for (const std::string& argument : options.with) {
    Input input = load_source(argument, options, stop);
    if (input.name == "<argument>") input.name = ++texts == 1 ? "<with>" : fmt::format("<with {}>", texts);
    reading.additions.push_back(std::move(input));
  }
  return reading;
}

Puzzle puzzle_of(const Input& input, ReadOptions reading, const Context& context) {
  refuse_to_replace_puzzle(context.options);  // reading may take long
  if (context.options.recognize) reading.interpret = recognize::interpreter(context.job);
  return read_puzzle(input.bytes, input.name, reading);
}

std::vector<std::string> argument_paths(const Options& options) {
  std::vector<std::string> paths;
  for (const auto* arguments : {&options.operands, &options.exclude, &options.with}) {
    paths.insert(paths.end(), arguments->begin(), arguments->end());
  }
  if (options.grid) paths.push_back(*options.grid);
  return paths;
}

}  // namespace satoku
