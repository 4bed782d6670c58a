// The values that each cell, each unknown and each `?` takes in some solution.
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
#include "queries/trials.hpp"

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

// Of one `?`.
struct OpenCandidates {
  std::size_t clue = 0;
  Gap gap;
  CellCandidates found;  // indexes of the gap's values

  // No value can be possible but those that are found or undecided.
  bool is_exhaustive() const;
};

// In which solutions something that is 0 or 1 is 1.
enum class Frequency { in_all, in_some, in_none, undecided };
Frequency frequency_of(const CellCandidates& flag);

struct Candidates {
  Verdict verdict = Verdict::unknown;  // `solved`, `none`, or `unknown` after any stop
  bool counted = false;                // tallies were asked for
  CandidateRows digits;
  std::vector<LayerCandidates> layers;
  std::vector<LinkCandidates> drawings;                  // never counted
  std::vector<std::pair<Cell, CellCandidates>> entries;  // of the unknowns that are one number or an array
  std::vector<OpenCandidates> open;
  bool rests_on_tried = false;  // with a value that was not tried for some `?`, there may be more solutions
};

struct CandidateQuery {
  std::vector<std::shared_ptr<const Layer>> layers;
  std::optional<std::uint64_t> count_limit;  // also counts the solutions of each candidate, as count_solutions does
  bool lists_entries = false;

  // The clues with a `?` all hold at once, each with some value that is tried. Or else none of them need hold, so that
  // each is asked about on its own.
  bool is_each_alone = false;
  std::optional<std::size_t> only_from;  // asks only about the clues from this index on, and not about the grid

  std::function<void(const Candidates&)> on_progress;  // sees what is known while it takes long, on any one thread
};

// Throws InputError, TooLarge or SelfCheckFailed.
Candidates find_candidates(const Meaning& puzzle, Job& job, const CandidateQuery& query = {});

}  // namespace satoku
