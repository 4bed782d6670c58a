#include "encodings/encode.hpp"

#include <algorithm>
#include <utility>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encoder.hpp"
#include "encodings/model/blame.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

Cnf encode_or_contradict(const Presolved& presolved, const Terms& named, std::vector<Lits>& literals) {
  if (presolved.refuted()) throw Contradiction();
  Cnf cnf;
  Clauses clauses(cnf, presolved.model().stop());
  const bool structure = presolved.options().structure;
  const Distinctness nothing_known;
  const Distinctness& distinctness = structure ? presolved.distinctness() : nothing_known;
  Encoder encoder(clauses, presolved.model(), presolved.domains(), distinctness, presolved.component_bounds(),
                  structure);
  Ledger ledger(cnf);
  for (const Node* constraint : distinctness.constraints()) {
    ledger.charge(*constraint, [&] { encoder.require(*constraint); });
  }
  const std::vector<Requirement>& requirements = presolved.model().requirements();
  for (std::size_t i = 0; i < presolved.statements().size(); ++i) {
    const Expr statement = presolved.statements()[i];
    if (statement.is_true()) continue;
    const Term unguarded = (i < requirements.size() ? requirements[i].statement : statement).term();
    const Node& node = statement.term().node();
    ledger.charge(unguarded.is_constant() ? node : unguarded.node(), [&] { encoder.require(node); });
  }
  literals = each(named, [&](Term term) { return term.is_constant() ? Lits{always} : encoder.values_of(term.node()); });
  return cnf;
}

}  // namespace

Cnf encode(Presolved& presolved) {
  std::vector<Lits> none;
  return encode_naming(presolved, {}, none);
}

Cnf encode_naming(Presolved& presolved, const Terms& named, std::vector<Lits>& literals) {
  presolved.strengthen();
  try {
    return encode_or_contradict(presolved, named, literals);
  } catch (const Contradiction&) {
    // Some solvers refuse an empty clause, so the formula contradicts itself on a variable instead.
    Cnf cnf;
    Clauses clauses(cnf);
    const Lit first = clauses.fresh(std::max(Numbering(presolved.model()).size(), 1)).front();
    clauses.add({first});
    clauses.add({~first});
    literals = each(named, [&](Term term) { return clauses.fresh(term.domain().size()); });
    return cnf;
  }
}

}  // namespace satoku
