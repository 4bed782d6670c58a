// Judges a grid, full or not, by plain arithmetic, without a solver.
#pragma once

#include <limits>
#include <stop_token>
#include <string>
#include <vector>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// In place of a value that a partly filled grid does not have yet.
inline constexpr int unfilled = std::numeric_limits<int>::min();

struct BrokenClue {
  Place place;          // line 0 for a house
  std::string text;     // "cycle-killer 8 r1c8 down-right", or "row 4"
  std::string finding;  // "orders 2+5 = 7, not 8"
};

// The broken houses, then the broken clues in the puzzle's order. Requires a value within its domain, or `unfilled`,
// for each cell and unknown, in the layout of a Board. An unfilled cell has its given, if there is one. A clue that
// reads an unfilled value is broken if narrowing the values by that clue alone leaves none. Throws InputError or
// Interrupted.
std::vector<BrokenClue> check(const Meaning& puzzle, const Assignment& entered, const std::stop_token& stop = {});

// What the grid has instead of what a broken clue asks for.
std::string finding_of(const Call& call, const Evaluator& evaluator);

}  // namespace satoku
