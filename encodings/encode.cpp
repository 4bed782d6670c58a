#include "encodings/encode.hpp"

#include <algorithm>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encoder.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/automaton_sums.hpp"
#include "encodings/presolve/cliques.hpp"
#include "encodings/presolve/implied_sums.hpp"

namespace satoku {
namespace {

Domains presolved_domains(const Model& model, const Exprs& statements, const EncodingOptions& options) {
  std::optional<Domains> domains = options.narrow_domains ? narrow_domains(model, statements) : Domains(model);
  if (!domains || std::ranges::any_of(statements, &Expr::is_false)) throw Contradiction();
  return *std::move(domains);
}

Cnf encode_or_contradict(Model& model, const EncodingOptions& options) {
  Exprs statements = each(model.requirements(), [](const Requirement& requirement) {
    return requirement.guard.is_true() ? requirement.statement : implies(requirement.guard, requirement.statement);
  });
  Domains domains = presolved_domains(model, statements, options);
  const auto learn = [&](const Exprs& implied) {
    if (implied.empty()) return;
    statements.insert(statements.end(), implied.begin(), implied.end());
    domains = presolved_domains(model, statements, options);
  };
  if (options.implied_sums) {
    learn(automaton_sums(nodes_under(model, statements), domains));
    learn(distinct_cliques(nodes_under(model, statements), domains));
  }
  const Nodes nodes = nodes_under(model, statements);
  const Distinctness distinctness(nodes, domains);
  if (options.implied_sums) learn(implied_sums(nodes, domains, distinctness));

  Cnf cnf;
  Clauses clauses(cnf, model.stop());
  const Distinctness nothing_known;
  Encoder encoder(clauses, model, domains, options.structure ? distinctness : nothing_known, options.structure);
  for (const Expr statement : statements) {
    if (!statement.is_true()) encoder.require(statement.term().node());
  }
  return cnf;
}

}  // namespace

Cnf encode(Model& model, const EncodingOptions& options) {
  try {
    return encode_or_contradict(model, options);
  } catch (const Contradiction&) {
    // Some solvers refuse an empty clause, so the formula contradicts itself on a variable instead.
    Cnf cnf;
    Clauses clauses(cnf);
    const Lit first = clauses.fresh(std::max(Numbering(model).size(), 1)).front();
    clauses.add({first});
    clauses.add({~first});
    return cnf;
  }
}

}  // namespace satoku
