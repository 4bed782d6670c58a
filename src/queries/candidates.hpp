// The values that each cell takes in some solution.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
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

  std::vector<int> values() const {
    return each(possible, [](const Candidate& one) { return one.value; });
  }
};

using CandidateRows = std::vector<std::vector<CellCandidates>>;

struct LayerCandidates {
  std::string name;
  CandidateRows rows;
};

// Of a path, a loop or regions, or of an unknown for each edge.
struct LinkCandidates {
  std::size_t index = 0;  // among the puzzle's unknowns

  // 1 where it visits the cell. Empty if it has no choice of cells.
  std::map<Cell, CellCandidates> cells;

  // By two cells in reading order: 1 for a step either way or for a border between them, or else the edge's value.
  std::map<std::pair<Cell, Cell>, CellCandidates> links;
};

// In which solutions something that is 0 or 1 is 1.
enum class Frequency { in_all, in_some, in_none, undecided };
Frequency frequency_of(const CellCandidates& flag);

struct Candidates {
  Verdict verdict = Verdict::unknown;  // `solved`, `none`, or `unknown` after any stop
  bool counted = false;                // tallies were asked for
  CandidateRows digits;
  std::vector<LayerCandidates> layers;
  std::vector<LinkCandidates> drawings;  // never counted
};

// With a `count_limit`, also counts the solutions of each candidate, as count_solutions does. While it takes
// long, `on_progress` sees what is known, on any one thread. Throws InputError, TooLarge or SelfCheckFailed.
Candidates find_candidates(const Meaning& puzzle, Job& job,
                           const std::vector<std::shared_ptr<const Layer>>& layers = {},
                           std::optional<std::uint64_t> count_limit = {},
                           const std::function<void(const Candidates&)>& on_progress = {});

}  // namespace satoku
