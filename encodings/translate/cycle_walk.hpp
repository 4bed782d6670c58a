// The cycle order of one point of any map, by following it: where is the walk after each step?
//
// Size: n^3 clauses a point. Strength: decided once the images along the walk are.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

// Points count from 1.
IntegerPtr encode_cycle_walk(Clauses& cnf, const Integers& images, int start);

}  // namespace satoku
