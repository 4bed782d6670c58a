// Model, encode, solve, decode, check.
#include "queries/search.hpp"

#include <algorithm>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/culprit.hpp"
#include "queries/formula.hpp"
#include "solver/clp.hpp"

namespace satoku {
namespace {

// For each node. An easy puzzle is over before its implied constraints could have been found.
constexpr std::uint64_t work_of_a_glance = 1'500;

// On a larger model the search is far behind the solver, which needs the memory.
constexpr std::size_t most_words_kept = 20'000;

// A question that takes more is worth a linear program, which costs about as much as these. It must be no more
// than a portfolio's opening, or racers would start only to be thrown away.
constexpr std::uint64_t easy_conflicts = 1'000;

const Model& extended_model(Board& board, const std::function<void(Board&)>& extend) {
  if (extend) extend(board);
  return board.model();
}

}  // namespace

Search::Search(const Meaning& puzzle, Job& job, std::unique_ptr<Solver> solver)
    : job_(job), board_(puzzle, job.stop()), numbering_(board_.model()), solver_(std::move(solver)) {}

Search::Search(const Meaning& puzzle, Job& job, Switched switched, const std::function<void(Board&)>& extend)
    : job_(job), board_(puzzle, job.stop(), switched), numbering_(extended_model(board_, extend)) {}

std::vector<bool> Search::clues_reading_others() {
  const Exprs& statements = board_.statements();
  const std::size_t first = board_.first_switch();
  std::vector<bool> reads;  // by node; a node comes after its arguments
  for (const Node& node : board_.model().nodes()) {
    const bool is_switch = node.op == Op::variable && static_cast<std::size_t>(node.data.front()) >= first;
    reads.push_back(is_switch || std::ranges::any_of(node.args, [&](const Node* arg) { return reads[arg->id]; }));
  }
  return each(statements,
              [&](Expr statement) { return !statement.term().is_constant() && reads[statement.term().node().id]; });
}

std::optional<Assignment> Search::find(std::span<const Lit> assumptions) {
  throw_if_stopped(job_.stop());
  const Satisfiability answer = blaming_clues(board_, [&] { return take_turns(assumptions); });
  if (answer == Satisfiability::unknown) {
    if (job_.stop().stop_requested() || max_conflicts_ == no_conflict_limit) throw Interrupted();
    throw OutOfConflicts();
  }
  if (answer == Satisfiability::unsat) return std::nullopt;

  job_.enter(Stage::checking);
  check_solution(assumptions);
  job_.record_solution();
  solution_.resize(board_.first_switch());
  return std::move(solution_);
}

Satisfiability Search::take_turns(std::span<const Lit> assumptions) {
  Satisfiability answer = Satisfiability::unknown;
  const auto settles = [&](Satisfiability given) {
    answer = given;
    return answer != Satisfiability::unknown || job_.stop().stop_requested();
  };
  if (!formula_) presolved();
  throw_if_stopped(job_.stop());
  if (may_branch_ && !presolved().is_strengthened()) {
    if (settles(branch(assumptions, std::min(work_of_a_glance * board_.model().nodes().size(), turns_.credit()))))
      return answer;
    job_.enter(Stage::encoding);
    presolved().strengthen();
  }
  const auto branches = [&] { return may_branch_ && settles(branch(assumptions, turns_.credit())); };
  if (branches()) return answer;
  if (may_branch_ && may_relax_) relax();
  if (may_branch_ && !presolved().refuted() && branching_->words() > most_words_kept) stop_branching();
  for (std::uint64_t turn = easy_conflicts, left = max_conflicts_; left > 0; turn *= 2) {
    const std::uint64_t conflicts = may_branch_ || may_relax_ ? std::min(turn, left) : left;
    if (may_branch_ && !loaded_ && !presolved().refuted()) {
      // In advance, since this turn is the solver's dearest.
      turns_.grant(conflicts, formula().size(), branching_->words());
      if (branches()) return answer;
    }
    if (settles(solve(assumptions, conflicts))) return answer;
    left -= conflicts;
    if (left > 0 && may_relax_) relax();
    if (left > 0 && branches()) return answer;
  }
  return answer;
}

Satisfiability Search::branch(std::span<const Lit> assumptions, std::uint64_t work) {
  failed_.clear();
  if (presolved().refuted()) return Satisfiability::unsat;
  if (std::ranges::find(assumptions, never) != assumptions.end()) {
    failed_ = {never};
    return Satisfiability::unsat;
  }
  job_.enter(Stage::solving);
  if (!branching_) branching_.emplace(presolved().fixpoint());
  while (added_to_branching_ < added_clauses_.size())
    branching_->require_any(meanings(added_clauses_[added_to_branching_++]));
  Lits open(assumptions.begin(), assumptions.end());
  std::erase(open, always);
  const std::uint64_t work_before = branching_->work();
  const std::uint64_t conflicts_before = branching_->conflicts();
  const Branching::Result result = branching_->solve(meanings(open), work);
  const std::uint64_t conflicts = branching_->conflicts() - conflicts_before;
  turns_.record_branching(branching_->work() - work_before, result != Branching::Result::paused);
  job_.record_branching(conflicts);

  if (result == Branching::Result::paused) return Satisfiability::unknown;
  for (const std::uint32_t at : branching_->failed_assumptions()) failed_.push_back(open[at]);
  if (result == Branching::Result::refuted) return Satisfiability::unsat;
  solution_ = branching_->solution();
  return Satisfiability::sat;
}

Satisfiability Search::solve(std::span<const Lit> assumptions, std::uint64_t max_conflicts) {
  if (!loaded_) load();
  while (added_to_solver_ < added_clauses_.size()) solver_->add_clause(added_clauses_[added_to_solver_++]);
  job_.enter(Stage::solving);
  const std::uint64_t before = solver_->conflicts();
  const Satisfiability answer = solver_->solve(assumptions, job_.stop(), max_conflicts);
  const std::uint64_t conflicts = solver_->conflicts() - before;
  job_.record_solver_call(conflicts);
  if (branching_) turns_.grant(conflicts / job_.solver().threads + 1, formula_->size(), branching_->words());

  if (answer == Satisfiability::unsat) failed_ = solver_->failed_assumptions();
  if (answer != Satisfiability::sat) return answer;
  std::optional<Assignment> solution = numbering_.decode(solver_->valuation());
  if (!solution) throw SelfCheckFailed("the solver's model does not give each cell one value");
  solution_ = *std::move(solution);
  return answer;
}

// What it rules out may have no literal yet, so the solver starts again.
void Search::relax() {
  may_relax_ = false;
  job_.enter(Stage::encoding);
  if (!presolved().relax(solve_with_clp)) return;
  formula_.reset();
  solver_.reset();
  loaded_ = false;
}

void Search::stop_branching() {
  may_branch_ = false;
  branching_.reset();
  presolved().fixpoint().keep_only_domains();
  formula();
  presolved_.reset();
}

void Search::exclude(const Assignment& solution) {
  require_any(numbering_.blocking_clause(solution));
  last_excluded_ = solution;
}

void Search::require_any(Lits options) {
  std::erase(options, never);
  if (std::ranges::find(options, always) == options.end()) added_clauses_.push_back(std::move(options));
}

std::vector<Assumption> Search::meanings(const Lits& lits) const {
  return each(lits, [&](Lit lit) { return numbering_.meaning(lit); });
}

Presolved& Search::presolved() {
  if (!presolved_) presolved_.emplace(presolve_clues(board_, job_));
  return *presolved_;
}

const Cnf& Search::formula() {
  if (!formula_) formula_ = std::make_shared<Cnf>(encode_presolved(board_, presolved(), job_));
  return *formula_;
}

void Search::load() {
  formula();
  job_.enter(Stage::loading);
  if (!solver_) solver_ = make_solver(job_.solver());
  solver_->start_from(formula_, job_.stop());
  added_to_solver_ = 0;
  loaded_ = true;
}

void Search::check_solution(std::span<const Lit> assumptions) const {
  const auto is_met = [&](Lit lit) {
    if (lit.is_constant()) return lit == always;
    const auto [variable, value, holds] = numbering_.meaning(lit);
    return (solution_[variable] == value) == holds;
  };
  if (!std::ranges::all_of(assumptions, is_met)) throw SelfCheckFailed("the solver's model breaks an assumption");
  if (!Evaluator(board_.model(), solution_).satisfied()) throw SelfCheckFailed("the solver's grid breaks a clue");
  if (last_excluded_ && board_.model().same_answer(solution_, *last_excluded_)) {
    throw SelfCheckFailed("the solver gave the same solution twice");
  }
}

}  // namespace satoku
