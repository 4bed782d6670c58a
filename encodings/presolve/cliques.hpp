// Terms that are required to differ pair by pair are distinct as a group, and a group can be counted against its
// values.
#pragma once

#include "encodings/presolve/distinctness.hpp"

namespace satoku {

// A `distinct` for each greedy clique of the disequalities that hold unconditionally.
Exprs distinct_cliques(const Nodes& nodes, const Domains& domains);

}  // namespace satoku
