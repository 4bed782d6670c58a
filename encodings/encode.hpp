// Model -> presolve -> CNF.
#pragma once

#include "encodings/cnf/cnf.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

// Every choice keeps the set of solutions. The last two work from what the first finds.
struct EncodingOptions {
  bool narrow_domains = true;  // propagate the requirements before encoding them
  bool implied_sums = true;    // the rule of 45, sums that automata hide, and cliques of unequal terms
  bool structure = true;       // exploit what is known to be distinct: digit sets, house links, permutations
};

// A formula whose models, read through Numbering, are exactly the solutions of `model`. The same model gives the same
// formula. Adds nodes to the model, but no variable or requirement. Throws TooLarge or Interrupted.
Cnf encode(Model& model, const EncodingOptions& options = {});

}  // namespace satoku
