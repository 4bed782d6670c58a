// Splits a `require` at each `and`, and at each `all` over items that are known without the solution.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "language/expression/syntax.hpp"
#include "puzzle/board.hpp"

namespace satoku {

// Requires an expression that expands on this board without an error.
std::vector<Demand> demands_of(const Syntax& expression, Board& board, std::optional<std::size_t> only_item);

// It is `all(… for c in cells)`, where `cells` is the last parameter and is used nowhere else.
bool is_about_each_cell(const Definition& definition);

}  // namespace satoku
