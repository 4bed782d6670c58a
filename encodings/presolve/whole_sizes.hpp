// The size of a component is the count of all that is joined to a vertex. Sums are flat, so one that adds or compares
// sizes has hundreds of terms, and shares nothing with the next. Here each size becomes one term again.
#pragma once

#include "encodings/model/expressions.hpp"

namespace satoku {

// Equivalent statements, in the same order.
Exprs with_whole_sizes(const Exprs& statements);

}  // namespace satoku
