// Automata that are sums in disguise. A tool without arithmetic states "these cages have different totals" as a state
// machine for each pair. Saying it again about the totals gives each one node, with its digit sets, for all to share.
// Those that are nothing more are exchanged for the sums (see tallies.hpp); these also say something else.
#pragma once

#include "encodings/presolve/distinctness.hpp"

namespace satoku {

// Statements that every solution satisfies, for the automata that hold unconditionally.
Exprs automaton_sums(const Nodes& nodes, const Domains& domains);

}  // namespace satoku
