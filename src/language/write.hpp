// Spells a clue as a line of a .sudoku file.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku {

// Reading the line gives the same clue again. Requires a clue that passes `validate`.
std::string write_clue(const Puzzle& puzzle, const Clue& clue);

}  // namespace satoku
