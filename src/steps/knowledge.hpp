// What a player knows at some point of a path: by the givens, and by the first so many steps.
#pragma once

#include <cstddef>
#include <vector>

#include "steps/path.hpp"

namespace satoku::steps {

std::vector<Domain> values_left(const Path& path, std::size_t steps);  // by subject
PlacedDigits digits_placed(const Path& path, std::size_t steps);

}  // namespace satoku::steps
