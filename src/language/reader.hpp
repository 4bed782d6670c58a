// Reads a .sudoku file. A plain grid is the special case that has no other line.
#pragma once

#include <span>

#include "language/line.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Throws InputError.
Puzzle read_sudoku(std::span<const Line> lines);

}  // namespace satoku
