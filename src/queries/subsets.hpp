// One incremental solver for the puzzle with any subset of its clues, and of its houses if they are switched too.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "queries/search.hpp"

namespace satoku {

// For each switch, whether it is on: the puzzle's clues, then any houses in the order of Geometry::houses.
using ClueSet = std::vector<bool>;

std::vector<std::size_t> members(const ClueSet& clues);
ClueSet without(ClueSet clues, std::size_t clue);

// Every call may throw as Search::find does.
class SubsetSearch {
 public:
  SubsetSearch(const Meaning& puzzle, Job& job, Switched switched = Switched::clues,
               const std::function<void(Board&)>& extend = {});

  // A solution of the puzzle with all other clues deleted, in which the assumptions hold.
  std::optional<Assignment> find(const ClueSet& clues, Lits assumptions = {});

  // Requires that the last `find` found nothing. A subset of its clues with which it would find nothing either.
  ClueSet core() const;

  // The clues that read others, as all-kropki-given reads the dots.
  const ClueSet& readers() const { return readers_; }

  // Within this set, deleting a clue never loses a solution.
  bool is_monotone(const ClueSet& clues) const;

  Search& search() { return search_; }

 private:
  Lit switch_is(std::size_t clue, bool on) const;

  Search search_;
  ClueSet readers_;
};

}  // namespace satoku
