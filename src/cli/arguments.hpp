// Reads the command line.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace satoku {

struct Invocation {
  const Command* command = nullptr;  // null only with --help or --version
  Options options;
};

// `words` leaves out the program's name. Throws InputError.
Invocation parse_arguments(const std::vector<std::string>& words);

// Splits at blanks outside quotes. Throws InputError.
std::vector<std::string> command_words(const std::string& line);

}  // namespace satoku
