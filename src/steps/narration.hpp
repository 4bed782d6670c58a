// Turns the lines of an argument into steps: routine lines share one, and a long supposition takes several.
#pragma once

#include <vector>

#include "steps/argument.hpp"
#include "steps/path.hpp"

namespace satoku::steps {

// The last line may be a supposition or a search without conclusions, and then it proves the goal. `rounds` has the
// places in the trail where each round of singles starts. Narrows the path's `start` by its `givens`.
std::vector<Deduction> narrate(const Lines& lines, const Ids& rounds, Path& path, const Rulebook& book);

}  // namespace satoku::steps
