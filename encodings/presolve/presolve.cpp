#include "encodings/presolve/presolve.hpp"

#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "encodings/presolve/automaton_sums.hpp"
#include "encodings/presolve/cliques.hpp"
#include "encodings/presolve/consequences.hpp"
#include "encodings/presolve/equal_sizes.hpp"
#include "encodings/presolve/implied_sums.hpp"

namespace satoku {

Presolved::Presolved(Model& model, const EncodingOptions& options)
    : model_(model), options_(options), fixpoint_(model) {
  const Exprs required = each(model.requirements(), [](const Requirement& requirement) {
    return requirement.guard.is_true() ? requirement.statement : implies(requirement.guard, requirement.statement);
  });
  refuted_ = !learn(with_consequences(model, required));
}

bool Presolved::learn(const Exprs& statements) {
  statements_.insert(statements_.end(), statements.begin(), statements.end());
  if (std::ranges::any_of(statements, &Expr::is_false)) return false;
  return !options_.narrow_domains || fixpoint_.require(statements);
}

bool Presolved::deduce() {
  if (options_.implied_sums) {
    if (!learn(automaton_sums(nodes_under(model_, statements_), domains()))) return false;
    if (!learn(distinct_cliques(nodes_under(model_, statements_), domains()))) return false;
  }
  const Nodes nodes = nodes_under(model_, statements_);
  distinctness_ = Distinctness(nodes, domains());
  if (options_.narrow_domains && options_.structure) component_bounds_ = bound_components(nodes, fixpoint_);
  if (!options_.implied_sums) return true;
  return learn(implied_sums(nodes, domains(), distinctness_)) && learn(equal_sizes(component_bounds_, domains()));
}

}  // namespace satoku
