// A weighted sum while it is being built: flat, with like terms collected, and with no domain worked out yet.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "encodings/model/term.hpp"

namespace satoku {

struct LinearForm {
  struct Summand {
    Term term;  // neither a constant nor a sum
    int weight;
  };

  std::vector<Summand> summands;  // by key, none with weight 0
  int offset = 0;

  static LinearForm of(const Terms& terms, const std::vector<int>& weights, int offset = 0);

  LinearForm plus(Term term, int weight) const;

  Term term() const;
  Term term(Domain values) const;       // requires that it can take no others
  std::pair<Term, Term> sides() const;  // what is added and what is taken away, without the offset
};

}  // namespace satoku
