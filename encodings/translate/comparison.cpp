#include "encodings/translate/comparison.hpp"

namespace satoku {

void encode_equal(Clauses& cnf, Lit guard, Integer& x, int k, Integer& y) {
  if (x.is_one_hot() && y.is_one_hot()) {
    for (const int v : x.domain()) cnf.add({~guard, ~x.is(v), y.is(v + k)});
    for (const int v : y.domain()) cnf.add({~guard, ~y.is(v), x.is(v - k)});
  } else {
    encode_less_equal(cnf, guard, x, k, y);
    encode_less_equal(cnf, guard, y, -k, x);
  }
}

void encode_not_equal(Clauses& cnf, Lit guard, Integer& x, int k, Integer& y) {
  for (const int v : x.domain()) {
    if (y.domain().contains(v + k)) cnf.add({~guard, ~x.is(v), ~y.is(v + k)});
  }
}

// x >= v implies y >= v + k. Either side's values are enough to say so, and the shorter list makes fewer thresholds.
void encode_less_equal(Clauses& cnf, Lit guard, Integer& x, int k, Integer& y) {
  if (x.domain().size() <= y.domain().size()) {
    for (const int v : x.domain()) {
      if (v + k > y.domain().min()) cnf.add({~guard, x.below(v), y.at_least(v + k)});
    }
  } else {
    for (const int v : y.domain()) {
      if (v - k < x.domain().max()) cnf.add({~guard, y.above(v), x.at_most(v - k)});
    }
  }
}

}  // namespace satoku
