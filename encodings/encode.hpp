// Model -> presolve -> CNF.
#pragma once

#include "encodings/cnf/cnf.hpp"
#include "encodings/presolve/presolve.hpp"

namespace satoku {

// A formula whose models, read through Numbering, are exactly the solutions of the model. The same model gives the same
// formula. Throws TooLarge or Interrupted.
Cnf encode(Presolved& presolved);
inline Cnf encode(Presolved&& presolved) { return encode(presolved); }
// The same, and for each named term the literal of each value in its domain.
Cnf encode_naming(Presolved& presolved, const Terms& named, std::vector<Lits>& literals);

inline Cnf encode(Model& model, const EncodingOptions& options = {}) { return encode(Presolved(model, options)); }

}  // namespace satoku
