// Every exception as a message and an exit code.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace satoku {

struct Failure {
  Exit exit;
  std::string message;  // one harmless line
  std::string context;  // whole lines to go below it: the source with a caret, and the calls that led there
};

// Requires that an exception is being handled.
Failure current_failure();

}  // namespace satoku
