// What a spreadsheet adds around a grid, and what it leaves out. An empty field may be a blank cell or a margin.
#pragma once

#include <cstddef>
#include <optional>

#include "formats/grid/marks.hpp"

namespace satoku {

// A side that puzzles often have, so that a table of it is more likely the grid than a grid with a margin.
constexpr bool is_usual_side(std::size_t side) { return side == 4 || side == 6 || side == 9 || side == 16; }

// The rows and columns from the first field that is not empty to the last. There are none in an empty table.
struct TableExtent {
  std::size_t top = 0;
  std::size_t left = 0;
  GridShape shape;
};
TableExtent extent_of(const GridCut& table);

// Each of these gives nothing where it does not apply, or where the result would be a guess.

// Fills rows that stop at their last digit.
std::optional<GridCut> with_full_rows(GridCut table, std::optional<GridShape> shape);

// Drops a first row or column that counts 1, 2, 3 or 0, 1, 2 or A, B, C beside a square.
std::optional<GridCut> without_headings(const GridCut& table);

// Drops the empty fields around a grid that spells out its blanks.
std::optional<GridCut> without_empty_fields(const GridCut& table);

// Drops empty rows and columns from the edges, down to the shape or else to a square.
std::optional<GridCut> without_margins(const GridCut& table, std::optional<GridShape> shape);

}  // namespace satoku
