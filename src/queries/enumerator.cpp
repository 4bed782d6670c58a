#include "queries/enumerator.hpp"

#include <algorithm>
#include <limits>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// This many dead ends cost about as much as an easy call to the SAT solver.
constexpr std::size_t patience = 100;

}  // namespace

Enumerator::Enumerator(Search& search, Job& job)
    : search_(search), job_(job), propagator_(search.formula(), job.stop()) {
  const std::vector<Variable>& variables = search.board().model().variables();
  for (std::size_t index = 0; index < variables.size(); ++index) {
    const Domain& values = variables[index].term.node().domain;
    Lits lits = each(values, [&](int value) { return search.numbering().literal(index, value); });
    choices_.push_back({index, variables[index].role == Role::helper, std::move(lits), &values});
  }
  order_ = each(choices_, [](const Choices& choices) { return &choices; });
  assignment_.resize(variables.size());
}

bool Enumerator::for_each(std::span<const Lit> assumptions, const std::function<bool(const Assignment&)>& wants_more) {
  while (!path_.empty()) pop();
  job_.enter(Stage::solving);
  dead_ends_ = 0;
  const auto assume = [&](Lit lit) { return push({.lit = lit, .is_last_side = true, .settled = settled_}); };
  if (!assume(always) || !std::ranges::all_of(assumptions, assume)) return true;

  do {
    throw_if_stopped(job_.stop());
    std::optional<Assignment> guide;
    if (dead_ends_ >= patience && !(guide = consult_solver())) continue;
    if (!descend(guide) || !Evaluator(search_.board().model(), assignment_).satisfied()) {
      if (guide) throw SelfCheckFailed("unit propagation refutes a solution");
      ++dead_ends_;
      continue;
    }
    if (!guide) job_.record_solution();
    if (!wants_more(assignment_)) return false;
    dead_ends_ = 0;
    while (path_.back().is_on_helper) pop();  // other values of the helpers are the same answer
  } while (advance());
  return true;
}

// To a leaf, where every variable has a value, or to a conflict.
bool Enumerator::descend(const std::optional<Assignment>& guide) {
  while (const Choices* next = fewest_choices()) {
    const Lit lit = guide ? next->lits[next->values->rank((*guide)[next->variable])]
                          : *std::ranges::find_if(next->lits, [&](Lit one) { return !propagator_.is_false(one); });
    if (!push({.lit = lit, .is_last_side = false, .is_on_helper = next->is_helper, .settled = settled_})) return false;
  }
  return true;
}

// Records the variables that have got a value, and picks among the others. Helpers come after every answer variable.
const Enumerator::Choices* Enumerator::fewest_choices() {
  const Choices* best = nullptr;
  std::size_t best_score = std::numeric_limits<std::size_t>::max();
  for (std::size_t i = settled_; i < order_.size() && best_score > 2; ++i) {
    const Choices& choices = *order_[i];
    std::size_t left = 0;
    std::size_t last = 0;
    for (std::size_t rank = 0; rank < choices.lits.size(); ++rank) {
      const bool possible = !propagator_.is_false(choices.lits[rank]);
      left += possible ? 1 : 0;
      last = possible ? rank : last;
    }
    const std::size_t score = left + (choices.is_helper ? max_domain_size : 0);
    if (left == 1) {
      assignment_[choices.variable] = (*choices.values)[last];
      std::swap(order_[i], order_[settled_++]);
    } else if (score < best_score) {
      best = &choices;
      best_score = score;
    }
  }
  return best;
}

bool Enumerator::push(Branch branch) {
  path_.push_back(branch);
  return propagator_.assume(branch.lit);
}

void Enumerator::pop() {
  propagator_.undo();
  settled_ = path_.back().settled;
  path_.pop_back();
}

// Leaves the current node for the next one without a conflict. False when the tree is exhausted.
bool Enumerator::advance() {
  while (!path_.empty()) {
    Branch branch = path_.back();
    pop();
    if (branch.is_last_side) continue;
    branch.lit = ~branch.lit;
    branch.is_last_side = true;
    if (push(branch)) return true;
    ++dead_ends_;
  }
  return false;
}

// A solution below the current node. If there is none, this backs up to the highest node that the refutation covers.
std::optional<Assignment> Enumerator::consult_solver() {
  std::optional<Assignment> solution = search_.find(each(path_, [](const Branch& branch) { return branch.lit; }));
  job_.enter(Stage::solving);
  if (solution) return solution;
  const Lits to_blame = search_.failed_assumptions();
  while (!path_.empty() && std::ranges::find(to_blame, path_.back().lit) == to_blame.end()) pop();
  return std::nullopt;
}

}  // namespace satoku
