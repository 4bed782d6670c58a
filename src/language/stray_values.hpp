// Finds a number in a clue that was meant as several: digits run together, or a range whose dash became a minus sign.
#pragma once

#include <optional>

#include "language/expression/syntax.hpp"
#include "puzzle/board.hpp"

namespace satoku {

class StrayValues {
 public:
  // The functions require that the puzzle has its geometry and its unknowns.
  explicit StrayValues(const Meaning& puzzle) : puzzle_(puzzle) {}

  std::optional<InputError> slip_in(const Clue& clue);  // of a built-in rule
  std::optional<InputError> slip_in(const Clue& clue, const Definition& definition);

 private:
  Board& board() { return board_ ? *board_ : board_.emplace(puzzle_); }
  Domain values_of(const Cells& cells, const Layer* layer);
  std::optional<bool> depends_on_grid(const Clue& clue);

  const Meaning& puzzle_;
  std::optional<Board> board_;  // to try a layer or a setter's rule
};

}  // namespace satoku
