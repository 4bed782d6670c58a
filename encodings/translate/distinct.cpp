#include "encodings/translate/distinct.hpp"

#include <algorithm>

namespace satoku {
namespace {

// The values of each domain that confines as many of the integers as it has values.
Domain hall_values(const Integers& xs) {
  Domain needed;
  for (const IntegerPtr& x : xs) {
    const Domain& hall = x->domain();
    if (hall.size() > xs.size() || needed.includes(hall)) continue;
    const auto confined = std::ranges::count_if(xs, [&](const IntegerPtr& y) { return hall.includes(y->domain()); });
    if (confined >= std::ssize(hall)) needed = needed | hall;
  }
  return needed;
}

}  // namespace

void encode_distinct(Clauses& cnf, Lit guard, const Integers& xs) {
  const Domain values = union_of(xs);
  if (values.size() < xs.size()) {  // the pigeonhole principle, which resolution is slow to find
    cnf.add({~guard});
    return;
  }
  const Domain needed = values.size() == xs.size() ? values : hall_values(xs);
  for (const int value : values) {
    const Lits takers = each_is(xs, value);
    cnf.at_most_one(takers, guard);
    if (needed.contains(value)) cnf.implies_any({guard}, takers);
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
