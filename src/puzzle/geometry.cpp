// Rows, columns, boxes and rays.
#include "puzzle/geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

namespace satoku {
namespace {

Cells rectangle_from(Cell corner, int rows, int columns) {
  Cells inside;
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) inside.push_back(corner + Step{r, c});
  }
  return inside;
}

}  // namespace

std::string to_string(Cell cell) { return fmt::format("r{}c{}", cell.row, cell.column); }

Geometry Geometry::standard(int size) {
  Geometry geometry{.height = size, .width = size, .digits = Domain::range(1, size)};
  int box_height = 1;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) box_height = rows;
  }
  if (box_height > 1) geometry.boxes = boxes_of(size, size, box_height, size / box_height);
  return geometry;
}

std::vector<Cells> Geometry::boxes_of(int height, int width, int box_height, int box_width) {
  std::vector<Cells> tiles;
  for (int top = 1; top <= height; top += box_height) {
    for (int left = 1; left <= width; left += box_width)
      tiles.push_back(rectangle_from({top, left}, box_height, box_width));
  }
  return tiles;
}

bool Geometry::contains(Cell cell) const {
  return cell.row >= 1 && cell.row <= height && cell.column >= 1 && cell.column <= width;
}

Cells Geometry::cells() const { return rectangle_from({1, 1}, height, width); }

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

Cells Geometry::neighbours(Cell cell) const {
  Cells touching;
  for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
    if (contains(cell + step)) touching.push_back(cell + step);
  }
  return touching;
}

std::vector<Cells> Geometry::blocks(int rows, int columns) const {
  std::vector<Cells> all;
  for (const Cell corner : cells()) {
    if (contains(corner + Step{rows - 1, columns - 1})) all.push_back(rectangle_from(corner, rows, columns));
  }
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
