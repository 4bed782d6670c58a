// --batch: one puzzle a line in, one result a line out.
#pragma once

#include "cli/command.hpp"

namespace satoku {

// Runs the command on each line of the first operand, and gives the highest exit code. The context's job carries only
// the stop for the whole batch.
Exit run_batch(const Command& command, Context& context);

}  // namespace satoku
