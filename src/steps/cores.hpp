// Steps that no chain reaches: a SAT solver refutes a candidate, and its core is shrunk to a few clues and houses.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "queries/job.hpp"
#include "solver/solver.hpp"
#include "steps/formula.hpp"
#include "steps/path.hpp"

namespace satoku::steps {

// Every call may throw Interrupted.
class CoreSearch {
 public:
  CoreSearch(const Puzzle& puzzle, const Formula& formula, Job& job);

  // Uses the `switches` and the `known` facts against the candidates, the likeliest first. Nothing if each of them is
  // part of a solution. Without candidates, it looks for a contradiction.
  std::optional<Deduction> find(const Lits& switches, const Lits& known, const Lits& candidates);

 private:
  Satisfiability ask(const Lits& switches, Lit candidate, std::uint64_t conflicts);
  Lits failed_among(const Lits& lits) const;
  Lits shrunk(Lits core, Lit candidate, std::uint64_t conflicts);
  Deduction step_of(const Lits& core) const;

  const Puzzle& puzzle_;
  const Formula& formula_;
  Job& job_;
  std::unique_ptr<Solver> solver_;
  Lits known_;
};

}  // namespace satoku::steps
