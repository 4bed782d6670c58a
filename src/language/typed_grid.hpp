// Grids as people type them: on one line or in rows, with or without separators and borders.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "language/line.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

struct TypedGrid {
  struct Entry {
    std::optional<int> value;  // nothing for a blank
    Place place;
  };

  Geometry geometry;
  std::vector<Entry> entries;  // in reading order
};

// Could the line be part of a grid, rather than a clue or a header? A blank line could.
bool may_be_grid_line(const Line& line);

// The lines from the first on that may be part of a grid.
std::span<const Line> leading_grid_lines(std::span<const Line> lines);

// Without a geometry, the grid must be square and gets the standard one. Requires a line. Throws InputError.
TypedGrid read_typed_grid(std::span<const Line> lines, const std::optional<Geometry>& geometry);

}  // namespace satoku
