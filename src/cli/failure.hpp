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

// The error number means a full or broken disk or a lack of resources, and not a badly chosen path.
bool is_fault_of_system(int error);

// Requires that an exception is being handled.
Failure current_failure();

}  // namespace satoku
