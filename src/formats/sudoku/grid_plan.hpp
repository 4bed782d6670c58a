// What the headers about the board say, and the Geometry that follows from it.
#pragma once

#include <optional>
#include <span>

#include "formats/sudoku/faults.hpp"
#include "language/scanner.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

// Each scanner stands after its key. The functions throw InputError.
struct GridPlan {
  std::optional<Scanner> size;
  std::optional<Scanner> digits;
  std::optional<Scanner> boxes;
  std::optional<Scanner> houses;
  std::optional<Scanner> grids;
  std::optional<Scanner> holes;
  std::optional<Scanner> empty;
  Lines layout;              // of jigsaw boxes, from the line of `boxes:` on
  Faults* faults = nullptr;  // takes a house with too many cells, which a jigsaw has while it is being drawn

  // Nothing if no header and no layout gives the size. The typed grid, if any, may show what the headers leave open.
  std::optional<Geometry> geometry(std::span<const Line> typed = {}) const;
  Geometry geometry(int height, int width) const;  // of each grid
};

// The value of `boxes:` is neither `none` nor a size such as 2x3.
bool starts_layout(Scanner value);

}  // namespace satoku
