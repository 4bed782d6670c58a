// Long sums that ask for nearly all that the houses can give. A linear program finds which clues to add up.
#pragma once

#include <optional>

#include "steps/argument.hpp"

namespace satoku::steps {

// The line's premises are of `left`. Throws Interrupted.
std::optional<Line> find_balance(Rulebook& book, const Masks& left);

}  // namespace satoku::steps
