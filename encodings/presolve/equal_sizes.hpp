// Two vertices that are joined have components of one size. Each size is a sum of its own, so a solver could find that
// out only by trying the components one by one.
#pragma once

#include "encodings/presolve/component_bounds.hpp"

namespace satoku {

// Statements that every solution satisfies.
Exprs equal_sizes(const std::map<const Node*, ComponentBounds>& graphs, const Domains& domains);

}  // namespace satoku
