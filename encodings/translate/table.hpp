// Tabulated functions and relations.
#pragma once

#include <functional>

#include "encodings/cnf/integer.hpp"

namespace satoku {

// The support encoding (Gent, 2002): each value of one side needs a partner on the other. Domain consistent.
void encode_relation(Clauses& cnf, Lit guard, Integer& x, Integer& y, const std::function<bool(int, int)>& holds);

// f(x) is v where x is in v's preimage. Domain consistent.
IntegerPtr encode_function(Clauses& cnf, Integer& x, const std::function<int(int)>& f);

// f(x, y), which must lie in `results`. Domain consistent once x or y is known, if there are few results.
IntegerPtr encode_function(Clauses& cnf, Integer& x, Integer& y, const Domain& results,
                           const std::function<int(int, int)>& f);

}  // namespace satoku
