#include "encodings/encode.hpp"

#include <algorithm>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encoder.hpp"

namespace satoku {
namespace {

Cnf encode_or_contradict(const Presolved& presolved) {
  if (presolved.refuted()) throw Contradiction();
  Cnf cnf;
  Clauses clauses(cnf, presolved.model().stop());
  const bool structure = presolved.options().structure;
  const Distinctness nothing_known;
  Encoder encoder(clauses, presolved.model(), presolved.domains(), structure ? presolved.distinctness() : nothing_known,
                  structure);
  for (const Expr statement : presolved.statements()) {
    if (!statement.is_true()) encoder.require(statement.term().node());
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
