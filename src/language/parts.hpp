// One line may hold many clues: `even r1c1 r2c2`, or `require all(…)`.
#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace satoku {

// A rule that says the same of each of its cells is one clue for each. Any other clue is its only part.
std::vector<Clue> one_by_one(const Clue& clue, Board& board);

enum class Requirements {
  whole,
  lists,  // are split: an `all` over some cells. One that speaks of every cell is a rule of the grid.
  split,
};

// The same puzzle, with a clue for each part. Parts keep the place of their line. Throws InputError or Interrupted.
Puzzle in_parts(const Puzzle& puzzle, Requirements requirements, const std::stop_token& stop);

// With the clues that `one_by_one` took apart as one again.
std::vector<Clue> rejoined(const std::vector<Clue>& parts);

}  // namespace satoku
