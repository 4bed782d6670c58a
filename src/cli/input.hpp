// Finds the bytes that a command-line argument stands for.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "formats/read.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

using Input = ReadOptions::File;

struct InputLine {
  std::string file;
  int number = 1;
  std::string bytes;
  bool too_long = false;  // and so cut short
};

// All throw InputError, or Interrupted if stopped while waiting for input.

// A file, or standard input for "-".
Input read_input(const std::string& path, const std::stop_token& stop);

// The argument may also be the text itself.
Input file_or_text(const std::string& argument, const std::stop_token& stop);
// A puzzle's text, or an addition to it. Refuses one that includes a file which the run would replace.
Input load_source(const std::string& argument, const Options& options, const std::stop_token& stop);
ReadOptions load_read_options(const Options& options, const std::stop_token& stop);
Puzzle puzzle_of(const Input& input, ReadOptions reading, const Context& context);

// Visits each line as soon as it has arrived, and keeps no other.
void for_each_line(const std::string& argument, const std::stop_token& stop,
                   const std::function<void(const InputLine&)>& visit);

// Every argument that may name a file to read.
std::vector<std::string> argument_paths(const Options& options);

}  // namespace satoku
