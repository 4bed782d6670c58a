// Every exception as a message and an exit code.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace satoku {

struct Failure {
  Exit exit;
  std::string message;  // one harmless line
};

// Requires that an exception is being handled.
Failure current_failure();

}  // namespace satoku
