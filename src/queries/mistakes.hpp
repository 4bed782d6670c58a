// Whether a player's digits can be completed to a solution, and which of them are at fault if not.
#pragma once

#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku {

using PlacedDigits = std::vector<std::pair<Cell, int>>;

// The candidates that a player has left in some cells. A placed digit is the only one of its cell.
using PencilMarks = std::vector<std::pair<Cell, Domain>>;

PencilMarks marks_of(const PlacedDigits& digits);

struct Mistakes {
  bool puzzle_is_broken = false;  // then no digit is to blame
  PencilMarks wrong;              // each is in no solution
  PencilMarks conflicting;        // if none is wrong: no solution has all of these, but one has all but any one

  bool blames_digits() const { return !wrong.empty() || !conflicting.empty(); }
};

// Requires values that the cells can hold. Throws as Search::find does.
Mistakes find_mistakes(const Meaning& puzzle, const PencilMarks& marks, Job& job);

}  // namespace satoku
