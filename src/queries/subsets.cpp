#include "queries/subsets.hpp"

#include <algorithm>

namespace satoku {

std::vector<std::size_t> members(const ClueSet& clues) {
  std::vector<std::size_t> indices;
  for (std::size_t clue = 0; clue < clues.size(); ++clue) {
    if (clues[clue]) indices.push_back(clue);
  }
  return indices;
}

ClueSet without(ClueSet clues, std::size_t clue) {
  clues[clue] = false;
  return clues;
}

SubsetSearch::SubsetSearch(const Meaning& puzzle, Job& job, Switched switched,
                           const std::function<void(Board&)>& extend)
    : search_(puzzle, job, switched, extend), readers_(search_.clues_reading_others()) {
  readers_.resize(search_.board().switches().size());
}

// A switch that is off is assumed off. Left free, it could put back a dot that the setter has deleted.
std::optional<Assignment> SubsetSearch::find(const ClueSet& clues, Lits assumptions) {
  for (const bool on : {false, true}) {
    for (std::size_t clue = 0; clue < clues.size(); ++clue) {
      if (clues[clue] == on) assumptions.push_back(switch_is(clue, on));
    }
  }
  return search_.find(assumptions);
}

// The refutation may also rest on switches that are off, but those are off in any subset too.
ClueSet SubsetSearch::core() const {
  const Lits failed = search_.failed_assumptions();
  ClueSet clues(readers_.size());
  for (std::size_t clue = 0; clue < clues.size(); ++clue) {
    clues[clue] = std::ranges::find(failed, switch_is(clue, true)) != failed.end();
  }
  return clues;
}

bool SubsetSearch::is_monotone(const ClueSet& clues) const {
  return std::ranges::none_of(members(readers_), [&](std::size_t reader) { return clues[reader]; });
}

Lit SubsetSearch::switch_is(std::size_t clue, bool on) const {
  return search_.numbering().literal(search_.board().first_switch() + clue, on ? 1 : 0);
}

}  // namespace satoku
