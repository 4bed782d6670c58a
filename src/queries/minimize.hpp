// Which clues are spare? A clue is spare if the puzzle without it has the same one solution.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "queries/solutions.hpp"
#include "queries/subsets.hpp"

namespace satoku {

struct Redundancy {
  Outcome outcome;                     // as from prove_unique; the rest is filled in only if that is `unique`
  std::vector<std::size_t> redundant;  // each can go on its own
  std::optional<ClueSet> kept;         // a puzzle with the same one solution, and no spare clue
  bool complete = false;               // no stop came; otherwise `redundant` may lack some, and there is no `kept`
};

// Only `candidates` are tried. `find_minimal` asks for `kept`, and drops givens first. Throws InputError, TooLarge or
// SelfCheckFailed.
Redundancy minimize(const Meaning& puzzle, Job& job, const ClueSet& candidates, bool find_minimal);

}  // namespace satoku
