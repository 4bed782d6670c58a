// A puzzle inside an incremental SAT solver: what every query is built on. No solution leaves it unchecked.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "encodings/cnf/numbering.hpp"
#include "encodings/presolve/presolve.hpp"
#include "puzzle/board.hpp"
#include "queries/job.hpp"
#include "solver/solver.hpp"

namespace satoku {

// The solver's answer and the plain evaluator disagree: a fault of ours, never of the puzzle.
class SelfCheckFailed : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// A search used up the conflicts that `limit_conflicts` allowed it.
class OutOfConflicts : public std::runtime_error {
 public:
  OutOfConflicts() : std::runtime_error("out of conflicts") {}
};

// Every call may throw Interrupted, so that a stop can never be taken for "no solution".
class Search {
 public:
  // The puzzle and the job must outlive every call.
  // Without a solver, it makes the job's when it first needs one.
  Search(const Puzzle& puzzle, Job& job, std::unique_ptr<Solver> solver = nullptr);

  // With switches, which every `find` must assume on or off. Solutions leave them out, and what `extend` adds.
  Search(const Puzzle& puzzle, Job& job, Switched switched, const std::function<void(Board&)>& extend = {});
  std::vector<bool> clues_reading_others();

  // `extend` may declare helpers and say what they are. Solutions have them after the puzzle's own variables.
  Search(const Puzzle& puzzle, Job& job, const std::function<void(Board&)>& extend);

  // A solution in which the assumptions hold, or nothing if there is none. The first call encodes the puzzle, and may
  // throw InputError or TooLarge. Throws SelfCheckFailed.
  std::optional<Assignment> find(std::span<const Lit> assumptions = {});

  // The first `enough` solutions, or all, if presolve and a little branching find them. Nothing otherwise, or if the
  // job names a solver. Requires a search without switches, from which nothing was excluded. Throws as `find` does.
  std::optional<std::vector<Assignment>> find_without_solver(std::size_t enough);

  // From now on, a `find` that needs more throws OutOfConflicts. Unlike a time-out, this is the same on any machine.
  void limit_conflicts(std::uint64_t conflicts) { max_conflicts_ = conflicts; }

  // Rules out every solution with the same answer, whatever its helpers.
  void exclude(const Assignment& solution);

  // Requires that the last `find` found nothing. Some of its assumptions that cannot all hold.
  Lits failed_assumptions() const { return solver_->failed_assumptions(); }

  const Cnf& formula();  // encodes the puzzle, if `find` has not
  const Board& board() const { return board_; }
  const Numbering& numbering() const { return numbering_; }

 private:
  Presolved& presolved();
  void load();
  Satisfiability solve(std::span<const Lit> assumptions);
  void relax();
  Assignment checked_solution(std::span<const Lit> assumptions) const;

  Job& job_;
  Board board_;
  Numbering numbering_;
  std::unique_ptr<Solver> solver_;
  std::optional<Presolved> presolved_;
  std::optional<Cnf> formula_;
  std::uint64_t max_conflicts_ = no_conflict_limit;
  bool may_relax_ = true;
  bool is_switched_ = false;
  bool loaded_ = false;
  std::vector<Lits> blocking_clauses_;
  std::optional<Assignment> last_excluded_;
};

}  // namespace satoku
