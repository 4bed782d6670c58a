// A weighted sum while it is being built: flat, with like terms collected, and with no domain worked out yet.
#pragma once

#include <cstdint>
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

  Term term() const;
};

}  // namespace satoku
