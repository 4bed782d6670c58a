// Draws a table of values in ASCII.
#pragma once

#include <string>
#include <vector>

#include "puzzle/geometry.hpp"
#include "puzzle/view.hpp"
#include "report/palette.hpp"

namespace satoku {

// Borders run around the table and around each box, whatever its shape. A value that differs from the one in `other`
// stands in [brackets], and `blank` is shown as a dot.
std::string draw_grid(const ValueRows& rows, const std::vector<Cells>& boxes, const Palette& palette = {},
                      const ValueRows* other = nullptr, int blank = no_cell);

using TextRows = std::vector<std::vector<std::string>>;

// The same borders around entries of ASCII text, which are empty at a hole. Each column is as wide as it needs to be.
std::string draw_text_grid(const TextRows& rows, const std::vector<Cells>& boxes);

}  // namespace satoku
