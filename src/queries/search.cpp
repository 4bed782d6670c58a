// Model, encode, solve, decode, check.
#include "queries/search.hpp"

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/presolve/branching.hpp"
#include "puzzle/culprit.hpp"
#include "puzzle/switches.hpp"
#include "queries/formula.hpp"
#include "solver/clp.hpp"

namespace satoku {
namespace {

// Enough for most classics. More does not pay: on other rules the clauses propagate far better.
constexpr std::size_t max_branching_work = 1'000;

// A question that takes more is worth a linear program, which costs about as much as these. It must be no more
// than a portfolio's opening, or racers would start only to be thrown away.
constexpr std::uint64_t easy_conflicts = 1'000;

const Model& extended_model(Board& board, const std::function<void(Board&)>& extend) {
  if (extend) extend(board);
  return board.model();
}

}  // namespace

Search::Search(const Puzzle& puzzle, Job& job, std::unique_ptr<Solver> solver)
    : job_(job),
      board_(puzzle, job.stop()),
      numbering_(board_.model()),
      solver_(std::move(solver)),
      may_relax_(!solver_) {}

Search::Search(const Puzzle& puzzle, Job& job, Switched switched, const std::function<void(Board&)>& extend)
    : job_(job), board_(puzzle, job.stop(), switched), numbering_(extended_model(board_, extend)), is_switched_(true) {}

Search::Search(const Puzzle& puzzle, Job& job, const std::function<void(Board&)>& extend)
    : job_(job), board_(puzzle, job.stop()), numbering_(extended_model(board_, extend)) {}

std::vector<bool> Search::clues_reading_others() { return satoku::clues_reading_others(board_); }

std::optional<Assignment> Search::find(std::span<const Lit> assumptions) {
  throw_if_stopped(job_.stop());
  if (!loaded_) load();

  const Satisfiability answer = solve(assumptions);
  if (answer == Satisfiability::unknown) {
    if (job_.stop().stop_requested() || max_conflicts_ == no_conflict_limit) throw Interrupted();
    throw OutOfConflicts();
  }
  if (answer == Satisfiability::unsat) return std::nullopt;

  job_.enter(Stage::checking);
  Assignment solution = checked_solution(assumptions);
  job_.record_solution();
  return solution;
}

Satisfiability Search::solve(std::span<const Lit> assumptions) {
  std::uint64_t conflicts = 0;
  const auto attempt = [&](std::uint64_t limit) {
    job_.enter(Stage::solving);
    const std::uint64_t before = solver_->conflicts();
    const Satisfiability answer = solver_->solve(assumptions, job_.stop(), limit);
    conflicts += solver_->conflicts() - before;
    return answer;
  };
  const bool may_relax = may_relax_ && max_conflicts_ == no_conflict_limit;
  Satisfiability answer = attempt(may_relax ? easy_conflicts : max_conflicts_);
  if (may_relax && answer == Satisfiability::unknown && !job_.stop().stop_requested()) {
    relax();
    answer = attempt(max_conflicts_);
  }
  job_.record_solver_call(conflicts);
  return answer;
}

// What it rules out may have no literal yet, so the solver starts again.
void Search::relax() {
  may_relax_ = false;
  job_.enter(Stage::encoding);
  if (!blaming_clues(board_, [&] { return presolved().relax(solve_with_clp); })) return;
  formula_.reset();
  solver_.reset();
  loaded_ = false;
  load();
}

void Search::exclude(const Assignment& solution) {
  if (!loaded_) load();
  job_.enter(Stage::loading);
  solver_->add_clause(blocking_clauses_.emplace_back(numbering_.blocking_clause(solution)));
  last_excluded_ = solution;
}

std::optional<std::vector<Assignment>> Search::find_without_solver(std::size_t enough) {
  const SolverChoice& choice = job_.solver();
  if (choice.engine != SolverChoice::Engine::automatic || !choice.command.empty()) return std::nullopt;
  Presolved& problem = presolved();
  throw_if_stopped(job_.stop());
  job_.enter(Stage::solving);
  return blaming_clues(board_, [&] { return solve_by_branching(problem, enough, max_branching_work); });
}

Presolved& Search::presolved() {
  if (!presolved_) presolved_.emplace(presolve_clues(board_, job_));
  return *presolved_;
}

const Cnf& Search::formula() {
  if (!formula_) formula_ = encode_presolved(board_, presolved(), job_);
  return *formula_;
}

void Search::load() {
  const Cnf& cnf = formula();
  job_.enter(Stage::loading);
  if (!solver_) solver_ = make_solver(job_.solver());
  solver_->add(cnf, job_.stop());
  for (const Lits& clause : blocking_clauses_) solver_->add_clause(clause);
  loaded_ = true;
}

Assignment Search::checked_solution(std::span<const Lit> assumptions) const {
  const Valuation valuation = solver_->valuation();
  for (const Lit lit : assumptions) {
    const bool variable_true = lit.is_constant() || valuation.at(static_cast<std::size_t>(lit.variable()));
    if (variable_true == lit.negated()) throw SelfCheckFailed("the solver's model breaks an assumption");
  }
  std::optional<Assignment> solution = numbering_.decode(valuation);
  if (!solution) throw SelfCheckFailed("the solver's model does not give each cell one value");
  if (!Evaluator(board_.model(), *solution).satisfied()) throw SelfCheckFailed("the solver's grid breaks a clue");
  if (last_excluded_ && board_.model().same_answer(*solution, *last_excluded_)) {
    throw SelfCheckFailed("the solver gave the same solution twice");
  }
  if (is_switched_) solution->resize(first_switch(board_));
  return std::move(*solution);
}

}  // namespace satoku
