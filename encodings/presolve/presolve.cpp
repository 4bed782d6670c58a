#include "encodings/presolve/presolve.hpp"

#include <algorithm>
#include <set>

#include "encodings/linear/combination.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/automaton_sums.hpp"
#include "encodings/presolve/cliques.hpp"
#include "encodings/presolve/equal_sizes.hpp"
#include "encodings/presolve/implied_sums.hpp"
#include "encodings/presolve/partition.hpp"
#include "encodings/presolve/planarity.hpp"
#include "encodings/presolve/substitution.hpp"
#include "encodings/presolve/tallies.hpp"
#include "encodings/presolve/unequal_totals.hpp"
#include "encodings/presolve/whole_sizes.hpp"

namespace satoku {

Presolved::Presolved(Model& model, const EncodingOptions& options)
    : model_(model), options_(options), fixpoint_(model, options.left_out) {
  const Exprs required = each(model.requirements(), [](const Requirement& requirement) {
    return requirement.guard.is_true() ? requirement.statement : implies(requirement.guard, requirement.statement);
  });
  const Exprs statements = with_consequences(model, required);
  refuted_ = !learn(options.restatements && has(Op::joined) ? with_whole_sizes(statements) : statements);
}

bool Presolved::has(Op op) const { return std::ranges::count(model_.nodes(), op, &Node::op) > 0; }

bool Presolved::learn(const Exprs& statements) {
  if (statements.empty() && !statements_.empty()) return true;  // the first call also sets up the fixpoint
  statements_.insert(statements_.end(), statements.begin(), statements.end());
  if (std::ranges::any_of(statements, &Expr::is_false)) return false;
  return !options_.narrow_domains || fixpoint_.require(statements);
}

// The fixpoint keeps the old statements too, which are still true.
bool Presolved::restate(const std::function<std::optional<Expr>(const Node&)>& equivalent) {
  const Exprs exchanged = restated(statements_, equivalent);
  statements_.clear();
  return learn(exchanged);
}

bool Presolved::simplify() {
  Tallies tallies;
  const auto restate_tallies = [&] {
    return !has(Op::automaton) || restate([&](const Node& node) { return tallies.restate(node); });
  };
  if (!restate_tallies()) return false;
  if (!has(Op::components)) return true;

  for (const Colouring& colouring : find_colourings(nodes_under(model_, statements_), domains())) {
    if (!learn(colours_do_not_cross(colouring))) return false;
    std::optional<Partition> partition = Partition::of(colouring, domains());
    if (!partition) continue;
    if (!restate([&](const Node& node) { return partition->restate(node); }) || !learn(partition->laws())) return false;
    if (!learn(partition->links(nodes_under(model_, statements_), domains())) || !restate_tallies()) return false;
  }
  return true;
}

bool Presolved::deduce() {
  if (options_.restatements && !simplify()) return false;
  if (options_.implied_sums) {
    if (!learn(automaton_sums(nodes_under(model_, statements_), domains()))) return false;
    if (!learn(unequal_totals(nodes_under(model_, statements_), domains()))) return false;
    if (!learn(distinct_cliques(nodes_under(model_, statements_), domains()))) return false;
  }
  const Nodes nodes = nodes_under(model_, statements_);
  distinctness_ = Distinctness(nodes, domains());
  if (options_.narrow_domains && options_.structure) {
    component_bounds_ = bound_components(nodes, fixpoint_);
    if (!learn(sizes_of_equal_sets(nodes, fixpoint_))) return false;
  }
  if (!options_.implied_sums) return true;
  if (!learn(bounds_of_cages(nodes, domains(), distinctness_))) return false;
  const ImpliedSums sums = implied_sums(nodes, domains(), distinctness_);
  if (!learn(sums.small) || !learn(equal_sizes(component_bounds_, domains()))) return false;
  return sums.large.empty() || !options_.narrow_domains || fixpoint_.require(sums.large);
}

bool Presolved::relax(const LinearSolver& solver) {
  // After a round that rules out less than this share, the next would find what a SAT solver finds sooner.
  constexpr double min_yield = 0.03;
  std::set<Pick> ruled_out;
  for (bool goes_on = true; goes_on && !refuted_;) {
    const Relaxation relaxation(statements_, domains(), ruled_out);
    const std::optional<Combination> found = tight_combination(relaxation, solver, model_.stop());
    if (!found) break;
    ruled_out.insert(found->ruled_out.begin(), found->ruled_out.end());
    refuted_ = found->spare < 0 || !learn(each(found->ruled_out, [](const Pick& one) { return !as_statement(one); }));
    goes_on = static_cast<double>(found->ruled_out.size()) >= min_yield * static_cast<double>(found->costs.size());
  }
  return refuted_ || !ruled_out.empty();
}

}  // namespace satoku
