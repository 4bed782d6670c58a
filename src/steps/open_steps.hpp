// Every step that a player could take next.
#pragma once

#include <optional>
#include <vector>

#include "steps/walker.hpp"

namespace satoku::steps {

// Each is told as if it came first, the smallest first. One that adds nothing to those before it is left out. Requires
// a walker that has not advanced, and a path with its `start` and `givens`.
std::vector<Deduction> open_steps(Walker& walker, const Path& path, std::optional<int> max_size);

}  // namespace satoku::steps
