// A puzzle that is written to another folder must still find the files that it includes.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace satoku {

// A .sudoku text that opens in the place of `source`, as it must be in the file or the folder that -o names. Throws
// InputError.
std::string moved_to_output(const std::string& text, const std::string& source, const Options& options);

}  // namespace satoku
