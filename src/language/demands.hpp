// Splits a `require` at each `and`, and at each `all` over items that are known without the solution.
#pragma once

#include <vector>

#include "language/expression/syntax.hpp"
#include "puzzle/board.hpp"

namespace satoku {

// Requires an expression that expands on this board without an error.
std::vector<Demand> demands_of(const Syntax& expression, Board& board);

}  // namespace satoku
