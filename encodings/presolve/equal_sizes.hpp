// Two vertices that are joined have components of one size. Each size is a sum of its own, so a solver could find that
// out only by trying the components one by one.
#pragma once

#include "encodings/presolve/component_bounds.hpp"

namespace satoku {

// Both give statements that every solution satisfies.
Exprs equal_sizes(const std::map<const Node*, ComponentBounds>& graphs, const Domains& domains);
// For connected sets that cannot part along any edge, such as two shadings that each stand for the group around a cell.
Exprs sizes_of_equal_sets(const Nodes& nodes, Fixpoint& fixpoint);

}  // namespace satoku
