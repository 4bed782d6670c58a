// The values that each cell takes in some solution.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "queries/solutions.hpp"

namespace satoku {

struct Candidate {
  int value = 0;
  Tally tally{.solutions = 1};  // of the solutions that have it; as yet, only the one that showed it

  bool makes_unique() const { return tally.complete && tally.solutions == 1; }
};

// Both lists ascend.
struct CellCandidates {
  std::vector<Candidate> possible;
  std::vector<int> undecided;  // a stop came before these were found or ruled out
  bool hole = false;           // the board has no cell here
};

using CandidateRows = std::vector<std::vector<CellCandidates>>;

struct LayerCandidates {
  std::string name;
  CandidateRows rows;
};

struct Candidates {
  Verdict verdict = Verdict::unknown;  // `solved`, `none`, or `unknown` after any stop
  bool counted = false;                // tallies were asked for
  CandidateRows digits;
  std::vector<LayerCandidates> layers;
};

// With a `count_limit`, also counts the solutions of each candidate, as count_solutions does. Throws InputError,
// TooLarge or SelfCheckFailed.
Candidates find_candidates(const Puzzle& puzzle, Job& job, const std::vector<std::shared_ptr<const Layer>>& layers = {},
                           std::optional<std::uint64_t> count_limit = {});

}  // namespace satoku
