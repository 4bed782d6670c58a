// The solutions of a 4x4 puzzle, by trying every grid.
#pragma once

#include <vector>

#include "encodings/model/evaluator.hpp"
#include "puzzle/board.hpp"

namespace satoku {

inline void fill_grids(Assignment& grid, std::vector<Assignment>& grids) {
  const int at = static_cast<int>(grid.size());
  if (at == 16) return grids.push_back(grid);
  for (int digit = 1; digit <= 4; ++digit) {
    bool free = true;
    for (int i = 0; i < at; ++i) {
      const bool sees = i / 4 == at / 4 || i % 4 == at % 4 || (i / 8 == at / 8 && i % 4 / 2 == at % 4 / 2);
      free = free && !(sees && grid[i] == digit);
    }
    grid.push_back(digit);
    if (free) fill_grids(grid, grids);
    grid.pop_back();
  }
}

// Requires that each unknown is a single value.
inline std::vector<Assignment> brute_solutions(const Puzzle& puzzle) {
  std::vector<Assignment> all;
  Assignment empty;
  fill_grids(empty, all);
  for (const Unknown& unknown : puzzle.unknowns) {
    std::vector<Assignment> longer;
    for (const Assignment& grid : all) {
      for (const int value : unknown.domain) longer.emplace_back(grid).push_back(value);
    }
    all = longer;
  }
  Board board(puzzle);
  board.require_clues();
  std::erase_if(all, [&](const Assignment& grid) { return !Evaluator(board.model(), grid).satisfied(); });
  return all;
}

}  // namespace satoku
