// Deletion with clause-set refinement (Marques-Silva and Lynce, 2011): try the conflict without each clue in turn, and
// whenever it persists, keep only the clues that the refutation used.
#include "queries/explain.hpp"

#include <algorithm>

#include "encodings/limits.hpp"
#include "queries/subsets.hpp"

namespace satoku {
namespace {

// `conflict` is one at every moment, so a stop loses nothing.
void shrink_conflict(SubsetSearch& subsets, const Lits& assumptions, ClueSet& conflict) {
  // With its dots deleted, all-kropki-given conflicts with nearly anything, so prefer a conflict that does without it.
  const ClueSet first_core = subsets.core();
  ClueSet plain = subsets.readers();
  plain.flip();
  conflict = !subsets.is_monotone(first_core) && !subsets.find(plain, assumptions) ? subsets.core() : first_core;

  ClueSet needed(conflict.size());
  for (std::size_t clue = 0; clue < conflict.size();) {
    if (!conflict[clue] || needed[clue]) {
      ++clue;
    } else if (subsets.find(without(conflict, clue), assumptions)) {
      needed[clue] = true;
    } else {
      // The solutions that showed a clue to be needed survive further deletions only in a monotone set.
      if (!subsets.is_monotone(conflict)) needed.assign(needed.size(), false);
      conflict = subsets.core();
      clue = 0;
    }
  }
}

}  // namespace

Explanation explain(const Meaning& puzzle, Job& job, const std::optional<Hypothesis>& hypothesis) {
  std::size_t variable = 0;
  const auto find_variable = [&](Board& board) {
    variable = hypothesis ? board.mirror(hypothesis->statement(board)) : 0;
  };
  Explanation explanation;
  ClueSet conflict(puzzle.clues.size(), true);
  ClueSet readers(puzzle.clues.size());
  try {
    job.enter(Stage::building);
    const auto kept = make_in<SubsetSearch>(job.workspace(), puzzle, job, Switched::clues, find_variable);
    SubsetSearch& subsets = *kept;
    readers = subsets.readers();
    const Lits assumptions = hypothesis ? Lits{subsets.search().numbering().literal(variable, 1)} : Lits();
    if (const std::optional<Assignment> solution = subsets.find(conflict, assumptions)) {
      return {.outcome = {Verdict::solved, {*solution}}};
    }
    explanation.outcome.verdict = Verdict::none;
    shrink_conflict(subsets, assumptions, conflict);
    explanation.minimal = true;
    explanation.broken_anyway = hypothesis && subsets.is_monotone(conflict) && !subsets.find(conflict);
  } catch (const Interrupted&) {
    if (explanation.outcome.verdict == Verdict::unknown) return explanation;
  }
  explanation.conflict = members(conflict);
  for (const std::size_t clue : explanation.conflict) {
    if (readers[clue]) explanation.readers.push_back(clue);
  }
  return explanation;
}

}  // namespace satoku
