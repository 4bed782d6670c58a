// Adds clues until a puzzle is unique.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "encodings/model/model.hpp"
#include "generate/symmetry.hpp"
#include "queries/job.hpp"

namespace satoku {

// What a puzzle is made from.
struct Stock {
  Puzzle fixed;
  std::vector<Orbit> holes;                        // blanks
  std::vector<std::shared_ptr<const Rule>> kinds;  // to place
  Symmetry symmetry = Symmetry::none;
  std::vector<Assignment> sample;
  Offers marks;              // those that a negative rule needs on the start
  Assignment start;          // a solution of the fixed clues and the marks
  bool keeps_start = false;  // it is the intended grid
};

struct Draft {
  std::vector<Orbit> orbits;  // in the order in which they were added
  Assignment solution;
};

// With the fixed clues, the draft has exactly one solution. Nothing if the stock's clues ran out before that, which
// cannot happen `with_givens`. Throws as Search::find does.
std::optional<Draft> grow(const Stock& stock, bool with_givens, Dice& dice, Job& job);

}  // namespace satoku
