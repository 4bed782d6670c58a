// Steps that add up several clues, and hold the total against what the houses can give: the rule of 45, and its
// relatives on diagonals and arrows. A linear program finds them (see encodings/linear/combination.hpp).
#pragma once

#include <optional>
#include <vector>

#include "encodings/linear/combination.hpp"
#include "puzzle/board.hpp"
#include "queries/job.hpp"
#include "steps/formula.hpp"
#include "steps/path.hpp"

namespace satoku::steps {

// Every call may throw Interrupted.
class SumSearch {
 public:
  SumSearch(const Puzzle& puzzle, const Formula& formula, Job& job);

  // Uses the `switches` and the `known` facts. No clue or house of the step can be left out without losing a fact.
  std::optional<Deduction> find(const Lits& switches, const Lits& known);

 private:
  std::optional<Deduction> step_from(const std::vector<std::size_t>& switches, const Lits& known,
                                     const Domains& domains) const;

  const Formula& formula_;
  Job& job_;
  Board board_;
  Exprs statements_;  // by switch
  Terms terms_;       // by subject
};

}  // namespace satoku::steps
