// Makes a unique puzzle from which no generated clue can go.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "encodings/model/model.hpp"
#include "generate/kinds.hpp"
#include "generate/skeleton.hpp"
#include "queries/job.hpp"
#include "steps/effort.hpp"

namespace satoku {

struct Recipe {
  std::vector<std::string> rules;  // the kinds of clue to place, besides the skeleton's own
  std::optional<Lengths> lengths;
  std::optional<Assignment> grid;  // the intended solution
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::none;
  std::optional<steps::Difficulty> difficulty;
};

struct Generated {
  std::string text;  // a .sudoku file
  Puzzle puzzle;     // the same, with its places in the skeleton
  Assignment solution;
  std::size_t added = 0;  // clues
  int givens = 0;         // of those, as a last resort
  steps::Difficulty difficulty = steps::Difficulty::extreme;
  bool is_stopped = false;  // a better one was still being looked for
};

// Nothing if the fixed clues have no solution. Throws InputError, TooLarge or SelfCheckFailed, and Interrupted if it
// has no puzzle yet.
std::optional<Generated> generate(const Skeleton& skeleton, const Recipe& recipe, Job& job);

}  // namespace satoku
