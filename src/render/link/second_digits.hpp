// The cells that hold two digits, as Schrödinger cells do. A player can type only one.
#pragma once

#include <set>

#include "puzzle/puzzle.hpp"
#include "puzzle/view.hpp"

namespace satoku {

// An unknown is taken for second digits by what it does, whoever declared it: it ranges over the digits, and wherever
// it has another digit than its cell, that is one more for each of the cell's houses, which have it nowhere else.
std::set<Cell> cells_with_second_digit(const Puzzle& puzzle, const SolutionView& solution);

}  // namespace satoku
