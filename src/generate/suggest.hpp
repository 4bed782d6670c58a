// Which clue next? The clues that could be added to a puzzle, best first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generate/kinds.hpp"
#include "queries/estimate.hpp"
#include "queries/solutions.hpp"
#include "steps/effort.hpp"

namespace satoku {

struct Suggestion {
  Clue clue;                      // with its text
  Tally left;                     // the solutions with it
  std::size_t digits = 0;         // that a path with it places, if paths are asked for
  bool solves = false;            // that path is complete
  std::optional<LogRange> about;  // the solutions with it, if they are too many to count and can be sampled
};

struct Suggestions {
  Verdict verdict = Verdict::unknown;  // of the puzzle as it is: `none`, `unique` or `multiple`
  Tally solutions;
  std::optional<steps::Difficulty> level;  // of the paths, if they were asked for
  std::size_t digits = 0;                  // as in a Suggestion
  bool solves = false;
  std::vector<Suggestion> best;
  bool is_stopped = false;
  std::optional<LogRange> about;  // as in a Suggestion

  bool needs_none() const { return level ? solves : verdict == Verdict::unique; }
};

struct Wishes {
  std::vector<std::string> rules;
  std::optional<Lengths> lengths;
  Cells near;                                 // a clue has one of these, or a cell that touches one
  std::optional<steps::Difficulty> for_path;  // rank by how far steps of this level get, not by the solutions left
  std::size_t most = 10;
  std::uint64_t seed = 0;
  std::function<void(const Suggestions&)> on_progress;  // whenever there is another
};

// Each leaves a solution, and no two say the same. There are none for a puzzle that needs none. Throws InputError,
// TooLarge or SelfCheckFailed.
Suggestions suggest_clues(const Puzzle& puzzle, const Wishes& wishes, Job& job);

}  // namespace satoku
