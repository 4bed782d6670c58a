// The maximum reaches v where some argument does. Bounds consistent.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

IntegerPtr encode_maximum(Clauses& cnf, const Integers& xs);

}  // namespace satoku
