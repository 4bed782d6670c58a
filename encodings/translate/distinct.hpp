// All different, value by value: at most one integer takes each value. Where there are as many values as integers, at
// least one does too, which lets unit propagation find hidden singles.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

void encode_distinct(Clauses& cnf, Lit guard, const Integers& xs);

// Some integer takes a value that an earlier one took.
void encode_repeat(Clauses& cnf, Lit guard, const Integers& xs);

}  // namespace satoku
