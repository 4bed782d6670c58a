// Warns of a number that stands for a cell's value, but that the cell cannot hold: mostly digits run together.
#pragma once

#include <optional>

#include "language/expression/syntax.hpp"
#include "puzzle/board.hpp"

namespace satoku {

class StrayValues {
 public:
  // Requires that the puzzle has its geometry and its unknowns.
  explicit StrayValues(Puzzle& puzzle) : puzzle_(puzzle) {}

  void check(const Clue& clue);
  void check(const Syntax& resolved);  // only where both the numbers and the cells are spelt out

 private:
  Domain values_of(const Cells& cells, const Layer* layer);
  void check_numerals(const Syntax& numerals, const Syntax& cells);

  Puzzle& puzzle_;
  std::optional<Board> board_;  // to ask a layer for its values
};

}  // namespace satoku
