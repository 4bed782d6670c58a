// The houses that a picture must show.
#pragma once

#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku::rules {

// The windows of `windoku`, without the hidden houses that they imply. Requires a grid that the rule accepts.
std::vector<Cells> windoku_windows(const Geometry& geometry);

}  // namespace satoku::rules
