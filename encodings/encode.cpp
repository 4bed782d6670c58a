#include "encodings/encode.hpp"

#include <algorithm>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encoder.hpp"
#include "encodings/model/blame.hpp"

namespace satoku {
namespace {

Cnf encode_or_contradict(const Presolved& presolved) {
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
  return cnf;
}

}  // namespace

Cnf encode(Presolved presolved) {
  presolved.strengthen();
  try {
    return encode_or_contradict(presolved);
  } catch (const Contradiction&) {
    // Some solvers refuse an empty clause, so the formula contradicts itself on a variable instead.
    Cnf cnf;
    Clauses clauses(cnf);
    const Lit first = clauses.fresh(std::max(Numbering(presolved.model()).size(), 1)).front();
    clauses.add({first});
    clauses.add({~first});
    return cnf;
  }
}

}  // namespace satoku
