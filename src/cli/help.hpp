// What satoku says about itself.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace satoku {

// "check PUZZLE GRID"
std::string synopsis(const Command& command);

std::string overall_help();
std::string command_help(const Command& command);

}  // namespace satoku
