// Rows, columns, boxes and rays.
#include "puzzle/geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

namespace satoku {

std::string to_string(Cell cell) { return fmt::format("r{}c{}", cell.row, cell.column); }

Geometry Geometry::standard(int size) {
  Geometry geometry{.height = size, .width = size, .digits = Domain::range(1, size)};
  int box_height = 1;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) box_height = rows;
  }
  if (box_height == 1) return geometry;

  const int box_width = size / box_height;
  geometry.boxes.resize(static_cast<std::size_t>(size));
  for (const Cell cell : geometry.cells()) {
    const int box = (cell.row - 1) / box_height * (size / box_width) + (cell.column - 1) / box_width;
    geometry.boxes[static_cast<std::size_t>(box)].push_back(cell);
  }
  return geometry;
}

bool Geometry::contains(Cell cell) const {
  return cell.row >= 1 && cell.row <= height && cell.column >= 1 && cell.column <= width;
}

Cells Geometry::cells() const {
  Cells all;
  for (int r = 1; r <= height; ++r) {
    for (int c = 1; c <= width; ++c) all.push_back({r, c});
  }
  return all;
}

Cells Geometry::row(int row) const { return ray({row, 1}, {0, 1}); }

Cells Geometry::column(int column) const { return ray({1, column}, {1, 0}); }

std::vector<Cells> Geometry::houses() const {
  std::vector<Cells> all;
  if (latin) {
    for (int r = 1; r <= height; ++r) all.push_back(row(r));
    for (int c = 1; c <= width; ++c) all.push_back(column(c));
  }
  all.insert(all.end(), boxes.begin(), boxes.end());
  return all;
}

Cells Geometry::ray(Cell first, Step step) const {
  Cells passed;
  for (Cell cell = first; contains(cell); cell = cell + step) {
    passed.push_back(cell);
    if (step == Step{}) break;
  }
  return passed;
}

std::optional<Geometry::BoxPosition> Geometry::locate(Cell cell) const {
  int number = 0;
  for (const Cells& box : boxes) {
    ++number;
    const auto found = std::ranges::find(box, cell);
    if (found != box.end()) return BoxPosition{number, static_cast<int>(found - box.begin()) + 1};
  }
  return std::nullopt;
}

}  // namespace satoku
