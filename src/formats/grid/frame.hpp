// A grid in a frame may leave its blanks as spaces, since the bars show where each cell is.
#pragma once

#include <optional>
#include <span>

#include "formats/grid/marks.hpp"

namespace satoku {

// The mark of a blank is one space, or empty. Nothing unless the bars line up, the digits stand in columns between
// them, and no blank is spelt in another way.
GridCut by_frame(std::span<const Line> lines, std::optional<GridShape> shape);

}  // namespace satoku
