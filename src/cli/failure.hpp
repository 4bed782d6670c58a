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

// From now on, a failed `new` on any thread removes the temporary files and ends the process with Exit::fault.
void exit_when_out_of_memory();

// Requires that an exception is being handled.
Failure current_failure();

}  // namespace satoku
