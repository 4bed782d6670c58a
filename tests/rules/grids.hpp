// Filled grids as plain numbers, with each layer worked out afresh. Nothing here uses the Model.
#pragma once

#include <string>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku::brute {

using Ints = std::vector<int>;

struct Grid {
  const Geometry* geometry;
  Ints digits;  // in reading order

  int digit(Cell cell) const;
  int value(const std::string& layer, Cell cell) const;
  Ints values(const std::string& layer, const Cells& cells) const;
};

// Every filling that obeys the houses. The geometry must outlive them.
std::vector<Grid> all_grids(const Geometry& geometry);

int sum_of(const Ints& values);
int count_of(const Ints& values, int value);
bool all_differ(const Ints& values);

}  // namespace satoku::brute
