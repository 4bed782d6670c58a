// What every query is built on: a puzzle inside the branching search and an incremental SAT solver, which take turns.
// No solution leaves it unchecked.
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
#include "encodings/propagation/branching.hpp"
#include "puzzle/board.hpp"
#include "queries/job.hpp"
#include "queries/turns.hpp"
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
  // Without a solver, it makes the job's when it first needs one. A solver that is given or named does all the work.
  Search(const Meaning& puzzle, Job& job, std::unique_ptr<Solver> solver = nullptr);

  // Every `find` must assume each switch on or off. `extend` may declare helpers and say what they are. Solutions end
  // before the first switch, so without any they have those helpers too.
  Search(const Meaning& puzzle, Job& job, Switched switched, const std::function<void(Board&)>& extend = {});

  // For each clue, whether its statement depends on a switch. Beside such a clue, deleting another can lose solutions.
  std::vector<bool> clues_reading_others();

  // A solution in which the assumptions hold, or nothing if there is none. They are literals of the numbering.
  // Throws InputError, TooLarge or SelfCheckFailed.
  std::optional<Assignment> find(std::span<const Lit> assumptions = {});

  // From now on, a `find` that needs more throws OutOfConflicts. Unlike a time-out, this is the same on any machine.
  void limit_conflicts(std::uint64_t conflicts) { max_conflicts_ = conflicts; }

  // Rules out every solution with the same answer, whatever its helpers.
  void exclude(const Assignment& solution);
  // Rules out every solution in which none of them holds.
  void require_any(Lits options);

  // Requires that the last `find` found nothing. Some of its assumptions that cannot all hold.
  const Lits& failed_assumptions() const { return failed_; }

  const Cnf& formula();  // encodes the puzzle, if `find` has not
  const Board& board() const { return board_; }
  const Numbering& numbering() const { return numbering_; }

 private:
  Presolved& presolved();
  Satisfiability take_turns(std::span<const Lit> assumptions);
  Satisfiability branch(std::span<const Lit> assumptions, std::uint64_t work);
  Satisfiability solve(std::span<const Lit> assumptions, std::uint64_t max_conflicts);
  void relax();
  void stop_branching();
  void load();
  std::vector<Assumption> meanings(const Lits& lits) const;
  void check_solution(std::span<const Lit> assumptions) const;

  Job& job_;
  Board board_;
  Numbering numbering_;
  std::unique_ptr<Solver> solver_;
  std::optional<Presolved> presolved_;
  std::optional<Branching> branching_;
  std::shared_ptr<const Cnf> formula_;
  Turns turns_;
  std::uint64_t max_conflicts_ = no_conflict_limit;
  bool may_branch_ = !solver_ && job_.solver().is_automatic();
  bool may_relax_ = !solver_;
  bool loaded_ = false;
  std::vector<Lits> added_clauses_;
  std::size_t added_to_branching_ = 0;
  std::size_t added_to_solver_ = 0;
  std::optional<Assignment> last_excluded_;
  Assignment solution_;
  Lits failed_;
};

}  // namespace satoku
