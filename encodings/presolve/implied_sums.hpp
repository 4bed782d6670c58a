// The "rule of 45". Disjoint houses have a known total; take away the cages that cover most of them, and the few cells
// that are left inside (innies) or that stick out (outies) have a known total too.
//
// Only sums that hold unconditionally take part, so nothing is derived from a clue that can be switched off.
#pragma once

#include "encodings/presolve/distinctness.hpp"

namespace satoku {

// Statements that every solution satisfies.
struct ImpliedSums {
  Exprs small;
  Exprs large;  // worth a propagator, but not their clauses
};
ImpliedSums implied_sums(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness);

// Two cells of one house make at least 3, which the bounds of a sum do not know.
Exprs bounds_of_cages(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness);

}  // namespace satoku
