// The first of some conditions that holds, by a ladder of gates "none so far" (Gent and Nightingale, 2004).
// Size: linear. Strength: domain consistent.
#pragma once

#include <vector>

#include "encodings/cnf/integer.hpp"

namespace satoku {

// `results` are distinct: one for each condition, and a last one for when none holds.
IntegerPtr encode_first_true(Clauses& cnf, const Lits& conditions, const std::vector<int>& results);

}  // namespace satoku
