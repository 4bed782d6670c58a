// The total of terms that are known to differ.
#pragma once

#include <optional>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {

// Whether the terms' values are small enough for tables of their sets.
bool fits_cage(const Nodes& group, Compiler& compiler);

// Both require that the group fits. The second requires a dense total.
Domain totals_of_cage(const Nodes& group, Compiler& compiler);
void post_cage(const Nodes& group, Number total, Compiler& compiler);

}  // namespace satoku::propagation
