#include "encodings/translate/distinct.hpp"

namespace satoku {

void encode_distinct(Clauses& cnf, Lit guard, const Integers& xs) {
  const Domain values = union_of(xs);
  if (values.size() < xs.size()) {  // the pigeonhole principle, which resolution is slow to find
    cnf.add({~guard});
    return;
  }
  for (const int value : values) {
    const Lits takers = each_is(xs, value);
    cnf.at_most_one(takers, guard);
    if (values.size() == xs.size()) cnf.implies_any({guard}, takers);
  }
}

void encode_repeat(Clauses& cnf, Lit guard, const Integers& xs) {
  Lits repeats;
  for (const int value : union_of(xs)) {
    Lit taken = never;
    for (const Lit takes : each_is(xs, value)) {
      repeats.push_back(cnf.all({taken, takes}));
      taken = cnf.any({taken, takes});
    }
  }
  cnf.implies_any({guard}, repeats);
}

}  // namespace satoku
