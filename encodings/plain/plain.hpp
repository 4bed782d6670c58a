// The plain encoding, for certificates: the model as a circuit, with no presolve and no derived sums.
//
// A certificate holds for one formula only, so profile 1 is frozen, and tests/proof pins it by hashes. It writes its
// own clauses, so `encode` is free to change, and is checked by it. The two share only the model, with `evaluate` and
// `unroll`.
#pragma once

#include "encodings/cnf/cnf.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

inline constexpr int plain_profile = 1;

// A formula with one model for each solution, to be read through Numbering. Throws TooLarge or Interrupted.
Cnf encode_plain(const Model& model);

}  // namespace satoku
