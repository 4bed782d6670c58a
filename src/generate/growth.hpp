// Adds clues until a puzzle is unique.
#pragma once

#include <optional>
#include <vector>

#include "generate/drawing.hpp"
#include "queries/job.hpp"

namespace satoku {

// What a puzzle is made from.
struct Stock {
  Puzzle fixed;
  std::vector<Slot> holes;
  std::vector<Drawer> drawers;
  std::vector<Assignment> sample;
  std::vector<Offer> marks;  // those that a negative rule needs on the start
  Assignment start;          // a solution of the fixed clues and the marks
  bool keeps_start = false;  // it is the intended grid
};

struct Draft {
  std::vector<Offer> offers;  // in the order in which they were added
  Assignment solution;
};

// With the fixed clues, the draft has exactly one solution. Nothing if the stock's clues ran out before that, which
// cannot happen `with_givens`. Throws as Search::find does.
std::optional<Draft> grow(const Stock& stock, bool with_givens, Dice& dice, Job& job);

}  // namespace satoku
