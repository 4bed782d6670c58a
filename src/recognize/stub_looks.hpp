// Whether `draw` can show signs just as they are, so that their clues need no drawings beside them.
#pragma once

#include <optional>
#include <vector>

#include "recognize/signs.hpp"

namespace satoku::recognize {

// Requires signs of one motif. Nothing if a size, a place or a colour that may mean something would be lost.
std::optional<Look> look_of(const std::vector<const Sign*>& signs, const Puzzle& puzzle);

}  // namespace satoku::recognize
