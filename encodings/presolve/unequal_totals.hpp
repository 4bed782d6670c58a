// A tool with only digits writes a wide total as two of them, and says that two totals differ in one or the other. Said
// about the totals themselves, that makes them a clique (see cliques.hpp).
#pragma once

#include "encodings/presolve/domains.hpp"

namespace satoku {

// Statements that every solution satisfies.
Exprs unequal_totals(const Nodes& nodes, const Domains& domains);

}  // namespace satoku
