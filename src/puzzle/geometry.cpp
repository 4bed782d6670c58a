// Cells, houses, edges and rays.
#include "puzzle/geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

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

Geometry::Geometry(Cells cells, Domain values) : digits(std::move(values)), cells_(std::move(cells)) {
  std::ranges::sort(cells_);
  cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
  for (const Cell cell : cells_) {
    height = std::max(height, cell.row);
    width = std::max(width, cell.column);
  }
  index_at_.assign(static_cast<std::size_t>(height) * static_cast<std::size_t>(width), -1);
  int index = 0;
  for (const Cell cell : cells_) index_at_[place_of(cell)] = index++;
}

Geometry Geometry::rectangle(int height, int width, Domain digits) {
  return {rectangle_from({1, 1}, height, width), std::move(digits)};
}

Geometry Geometry::grid(int height, int width, Domain digits) {
  Geometry geometry = rectangle(height, width, std::move(digits));
  geometry.add_grid({1, 1}, {height, width});
  return geometry;
}

Geometry Geometry::standard(int size) {
  Geometry geometry = grid(size, size, Domain::range(1, size));
  int box_height = 1;
  for (int divisor = 2; divisor * divisor <= size; ++divisor) {
    if (size % divisor == 0) box_height = divisor;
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

void Geometry::add_grid(Cell first, Cell last) {
  for (int r = first.row; r <= last.row; ++r) rows.push_back(between({r, first.column}, {r, last.column}));
  for (int c = first.column; c <= last.column; ++c) columns.push_back(between({first.row, c}, {last.row, c}));
  std::erase(rows, Cells{});
  std::erase(columns, Cells{});
}

std::vector<House> Geometry::houses() const {
  std::vector<House> all;
  const auto add_lines = [&](const std::vector<Cells>& lines, const char* kind, int Cell::*coordinate) {
    for (const Cells& line : lines) {
      const int number = line.front().*coordinate;
      std::string name = fmt::format("{} {}", kind, number);
      // Grids that stand side by side share their row numbers.
      if (std::ranges::count(lines, number, [&](const Cells& other) { return other.front().*coordinate; }) > 1)
        name += " from " + to_string(line.front());
      all.push_back({std::move(name), line});
    }
  };
  add_lines(rows, "row", &Cell::row);
  add_lines(columns, "column", &Cell::column);
  for (std::size_t i = 0; i < boxes.size(); ++i) all.push_back({fmt::format("box {}", i + 1), boxes[i]});
  return all;
}

std::vector<Cells> Geometry::edges() const {
  std::vector<Cells> pairs = blocks(1, 2);
  std::ranges::move(blocks(2, 1), std::back_inserter(pairs));
  return pairs;
}

bool Geometry::contains(Cell cell) const {
  return cell.row >= 1 && cell.row <= height && cell.column >= 1 && cell.column <= width &&
         index_at_[place_of(cell)] >= 0;
}

std::size_t Geometry::index_of(Cell cell) const { return static_cast<std::size_t>(index_at_.at(place_of(cell))); }

Cells Geometry::between(Cell first, Cell last) const {
  Cells inside = rectangle_from(first, last.row - first.row + 1, last.column - first.column + 1);
  std::erase_if(inside, [&](Cell cell) { return !contains(cell); });
  return inside;
}

Cells Geometry::neighbours(Cell cell) const {
  Cells touching;
  for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
    if (contains(cell + step)) touching.push_back(cell + step);
  }
  return touching;
}

std::vector<Cells> Geometry::blocks(int block_height, int block_width) const {
  std::vector<Cells> all;
  for (const Cell corner : cells()) {
    const Cell last = corner + Step{block_height - 1, block_width - 1};
    if (!contains(last)) continue;
    Cells block = between(corner, last);
    if (std::ssize(block) == std::ptrdiff_t{block_height} * block_width) all.push_back(std::move(block));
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
