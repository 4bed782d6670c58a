// Judges a filled grid by plain arithmetic, without a solver.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

struct BrokenClue {
  Place place;          // line 0 for a house
  std::string text;     // "cycle-killer 8 r1c8 down-right", or "row 4"
  std::string finding;  // "orders 2+5 = 7, not 8"
};

// The broken houses, then the broken clues in the puzzle's order. Requires a value within its domain for each cell and
// unknown, in the layout of a Board. Throws InputError or Interrupted.
std::vector<BrokenClue> check(const Puzzle& puzzle, const Assignment& assignment, const std::stop_token& stop = {});

// What the grid has instead of what a broken clue asks for.
std::string finding_of(const Call& call, const Evaluator& evaluator);

}  // namespace satoku
