// Backtracking, and the layers by their definitions.
#include "grids.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <set>
#include <stdexcept>

#include "encodings/model/expressions.hpp"

namespace satoku::brute {
namespace {

int order_within(const Grid& grid, const Cells& house, Cell cell) {
  const auto size = static_cast<int>(house.size());
  Cell at = cell;
  for (int steps = 1; steps <= size && grid.digit(at) >= 1 && grid.digit(at) <= size; ++steps) {
    at = house[static_cast<std::size_t>(grid.digit(at)) - 1];
    if (at == cell) return steps;
  }
  return 0;
}

const Cells& box_holding(const Geometry& geometry, Cell cell) {
  for (const Cells& box : geometry.boxes) {
    if (std::ranges::count(box, cell) > 0) return box;
  }
  throw std::logic_error("the cell is in no box");
}

void complete_grid(Grid& grid, const std::vector<Cells>& houses, std::vector<Grid>& found) {
  const Geometry& geometry = *grid.geometry;
  const auto filled = static_cast<int>(grid.digits.size());
  if (filled == geometry.height * geometry.width) {
    found.push_back(grid);
    return;
  }
  const Cell next{filled / geometry.width + 1, filled % geometry.width + 1};
  std::set<int> taken;
  for (const Cells& house : houses) {
    if (std::ranges::count(house, next) == 0) continue;
    for (const Cell peer : house) {
      if (peer < next) taken.insert(grid.digit(peer));
    }
  }
  for (const int digit : geometry.digits) {
    if (taken.contains(digit)) continue;
    grid.digits.push_back(digit);
    complete_grid(grid, houses, found);
    grid.digits.pop_back();
  }
}

}  // namespace

int Grid::digit(Cell cell) const {
  return digits.at(static_cast<std::size_t>((cell.row - 1) * geometry->width + cell.column - 1));
}

int Grid::value(const std::string& layer, Cell cell) const {
  if (layer == "digit") return digit(cell);
  if (layer == "row-cycle") return order_within(*this, geometry->row(cell.row), cell);
  if (layer == "column-cycle") return order_within(*this, geometry->column(cell.column), cell);
  const Cells& box = box_holding(*geometry, cell);
  if (layer == "box-cycle") return order_within(*this, box, cell);
  if (layer != "psycho") throw std::logic_error("the tests have no definition of the layer " + layer);
  const auto target = static_cast<std::size_t>(digit(cell) - 1);
  const auto position = static_cast<std::size_t>(std::ranges::find(box, cell) - box.begin());
  return target < geometry->boxes.size() ? digit(geometry->boxes[target][position]) : 0;
}

Ints Grid::values(const std::string& layer, const Cells& cells) const {
  Ints found;
  for (const Cell cell : cells) found.push_back(value(layer, cell));
  return found;
}

std::vector<Grid> all_grids(const Geometry& geometry) {
  std::vector<Grid> found;
  Grid empty{&geometry, {}};
  complete_grid(empty, each(geometry.houses(), [](const House& house) { return house.cells; }), found);
  return found;
}

int sum_of(const Ints& values) { return std::reduce(values.begin(), values.end()); }

int count_of(const Ints& values, int value) { return static_cast<int>(std::ranges::count(values, value)); }

bool all_differ(const Ints& values) { return std::set<int>(values.begin(), values.end()).size() == values.size(); }

}  // namespace satoku::brute
