// Sets the process up so that what would kill it, or spoil a file, ends in a message and an exit code.
#pragma once

namespace satoku {

// Call it first in main.
void take_precautions();

}  // namespace satoku
