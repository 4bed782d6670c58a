// x + k = y, x + k != y and x + k <= y, each under a guard.
//
// Strength: domain consistent, but only bounds consistent for an equality with an integer that is not one-hot.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

void encode_equal(Clauses& cnf, Lit guard, Integer& x, int k, Integer& y);
void encode_not_equal(Clauses& cnf, Lit guard, Integer& x, int k, Integer& y);
void encode_less_equal(Clauses& cnf, Lit guard, Integer& x, int k, Integer& y);

}  // namespace satoku
