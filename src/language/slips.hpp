// What is legal, but far more often a slip than meant. Each earns a warning, and changes nothing.
#pragma once

#include "language/expression/syntax.hpp"
#include "language/typed_grid.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

void warn_of_slips(const Syntax& expression, Puzzle& puzzle);
void warn_of_slips(const Clue& clue, Puzzle& puzzle);
void warn_of_slips(const TypedGrid& grid, Puzzle& puzzle);

}  // namespace satoku
