// What the headers `size:`, `digits:`, `boxes:` and `houses:` say, and the Geometry that follows from it.
#pragma once

#include <optional>

#include "language/scanner.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

// Each scanner stands after its key. The functions throw InputError.
struct GridPlan {
  std::optional<Scanner> size;
  std::optional<Scanner> digits;
  std::optional<Scanner> boxes;
  std::optional<Scanner> houses;
  Lines layout;  // of jigsaw boxes, from the line of `boxes:` on

  // Nothing if neither `size:` nor a layout gives the size.
  std::optional<Geometry> geometry() const;
  Geometry geometry(int height, int width) const;
};

// The value of `boxes:` is neither `none` nor a size such as 2x3.
bool starts_layout(Scanner value);

}  // namespace satoku
