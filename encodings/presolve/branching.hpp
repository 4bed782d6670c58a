// A little depth-first search on top of presolve. An easy puzzle is over before its clauses could have been written.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "encodings/presolve/presolve.hpp"

namespace satoku {

// Solutions with different answers: `enough` of them, or else all. Nothing if that takes more than `max_work`, as
// Fixpoint counts it. Requires narrowed domains, and leaves them as they were. Throws Interrupted.
std::optional<std::vector<Assignment>> solve_by_branching(Presolved& presolved, std::size_t enough,
                                                          std::size_t max_work);

}  // namespace satoku
