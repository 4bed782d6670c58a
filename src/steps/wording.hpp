// Says each step as a solver would.
#pragma once

#include <string>
#include <vector>

#include "steps/path.hpp"

namespace satoku::steps {

// A sentence or two for each step.
std::vector<std::string> wording_of(const Path& path, const Puzzle& puzzle);

}  // namespace satoku::steps
