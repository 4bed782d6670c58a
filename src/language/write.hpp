// Spells a clue as in a .sudoku file: on one line, or on several for a block.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku {

// Reading it gives the same clue again. Requires a clue that passes `validate`.
std::string write_clue(const Puzzle& puzzle, const Clue& clue);

}  // namespace satoku
