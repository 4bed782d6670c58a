// For the rules about which values a group of cells holds.
#pragma once

#include <functional>
#include <vector>

#include "encodings/model/term.hpp"

namespace satoku::rules {

// Each value that is present adds its `weights` to some tallies, which must end at `goal`. An automaton over the
// presences rules out every value that is in no such set, which sums of them would not.
Expr set_tallies(const Terms& values, const std::function<std::vector<int>(int)>& weights,
                 const std::vector<int>& goal);

}  // namespace satoku::rules
