// The last resort: a SAT solver refutes a value, and its core is shrunk to a few clues and houses.
//
// Presolve sees only switched statements, so whatever follows from some switches and facts follows from those clues,
// houses and facts in the puzzle.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "queries/job.hpp"
#include "solver/solver.hpp"
#include "steps/argument.hpp"

namespace satoku::steps {

// The start of a step that rests on these switches of the board, without its premises and conclusions.
Line search_line(Rulebook& book, const Ids& switches, const Masks& left, bool is_clash);

// Every call may throw TooLarge or Interrupted.
class CoreSearch {
 public:
  CoreSearch(Rulebook& book, Job& job);

  // Uses the clues in sight against the candidates, the likeliest first. Nothing if each of them is part of a solution,
  // or if the book's work has passed the limit. Without candidates, it looks for a contradiction. The line's premises
  // are of `left`.
  std::optional<Line> find(const Masks& left, const Claims& candidates, std::uint64_t work_limit);

  // That the goal cannot fail. The line has no conclusions.
  std::optional<Line> prove_goal(const Masks& left);

 private:
  void know(const Masks& left);
  Lit literal(const Claim& value) const;
  Satisfiability ask(const Lits& switches, Lit candidate, std::uint64_t conflicts);
  Lits failed_among(const Lits& lits) const;
  Lits shrunk(Lits core, Lit candidate, std::uint64_t conflicts);
  Ids switches_of(const Lits& core) const;
  void add_premises(Claims& premises) const;

  Rulebook& book_;
  Job& job_;
  std::unique_ptr<Solver> solver_;
  std::vector<Lits> values_;  // by subject, and then of the goal's denial: for each value of its term
  Lits switches_;             // of the clues, and then of the houses
  std::uint64_t variables_ = 0;
  std::uint64_t work_limit_ = UINT64_MAX;
  Lits switched_on_;
  Lits known_;
  Claims known_claims_;  // one for each of those
};

}  // namespace satoku::steps
