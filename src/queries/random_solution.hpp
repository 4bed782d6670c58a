// A solution picked by chance.
#pragma once

#include <optional>
#include <random>
#include <span>

#include "queries/search.hpp"

namespace satoku {

// A solution in which the assumptions hold, or nothing if there is none. Any of them can come up, though not equally
// often. Which one does depends on `random` and the set of solutions alone, not on the platform, the encoding or the
// solver. Switches that are not assumed are left to the solver. Throws as Search::find does.
std::optional<Assignment> random_solution(Search& search, std::mt19937_64& random,
                                          std::span<const Lit> assumptions = {});

}  // namespace satoku
