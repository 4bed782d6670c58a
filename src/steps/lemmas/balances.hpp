// Sums that together ask for all, or nearly all, that the houses can give.
#pragma once

#include <optional>

#include "steps/trail.hpp"

namespace satoku::steps {

// Adds the stages of such an argument as equations, and lemmas for its conclusions, if one of those has news. Gives its
// size. Throws Interrupted.
std::optional<int> add_balance(Rulebook& book, const Trail& trail, int max_size);

}  // namespace satoku::steps
