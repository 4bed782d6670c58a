// Cells, houses, edges and rays.
#include "puzzle/geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <stdexcept>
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

// Keeps the first of each, and none that is empty.
std::vector<Cells> each_once(std::vector<Cells> groups) {
  std::set<Cells> seen{Cells()};
  std::vector<Cells> kept;
  for (Cells& group : groups) {
    if (seen.insert(group).second) kept.push_back(std::move(group));
  }
  return kept;
}

}  // namespace

bool has_repeat(const Cells& cells) { return std::set<Cell>(cells.begin(), cells.end()).size() < cells.size(); }

std::string to_string(Cell cell) {
  if (cell.sheet != 0) return fmt::format("entry {},{} of unknown {}", cell.row, cell.column, cell.sheet);
  return fmt::format("r{}c{}", cell.row, cell.column);
}

const char* to_string(House::Kind kind) {
  return std::array{"row", "column", "box"}.at(static_cast<std::size_t>(kind));
}

Geometry::Geometry(Cells cells, Domain values) : digits(std::move(values)), cells_(std::move(cells)) {
  std::ranges::sort(cells_);
  cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
  for (const Cell cell : cells_) {
    height = std::max(height, cell.row);
    width = std::max(width, cell.column);
  }
  index_cells();
}

void Geometry::index_cells() {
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

std::vector<Cells> Geometry::in_each_grid(const std::vector<Rectangle>& grids, const std::vector<Cells>& groups) {
  std::set<Cells> placed;
  for (const Rectangle& grid : grids) {
    for (Cells group : groups) {
      for (Cell& cell : group) cell = cell + Step{grid.first.row - 1, grid.first.column - 1};
      placed.insert(std::move(group));
    }
  }
  return {placed.begin(), placed.end()};
}

void Geometry::add_lines(Rectangle grid, Step along, std::vector<Cells>& lines) const {
  const Step next{along.columns, along.rows};
  for (Cell start = grid.first; grid.covers(start); start = start + next) {
    Cells line = across(grid, start, along);
    if (!line.empty()) lines.push_back(std::move(line));
  }
}

void Geometry::add_grid(Cell first, Cell last) {
  const Rectangle grid{first, last};
  // Two grids share a row only if they overlap and span the same columns.
  const auto add = [&](std::vector<Cells>& lines, Step along, int Cell::*span, int Cell::*number) {
    const auto is_known = [&](int line) {
      return !lines.empty() && std::ranges::any_of(grids_, [&](const Rectangle& other) {
        return other.first.*span == first.*span && other.last.*span == last.*span && other.first.*number <= line &&
               line <= other.last.*number;
      });
    };
    std::vector<Cells> added;
    add_lines(grid, along, added);
    std::erase_if(added, [&](const Cells& line) { return is_known(line.front().*number); });
    lines.insert(lines.end(), added.begin(), added.end());
  };
  add(rows, {0, 1}, &Cell::column, &Cell::row);
  add(columns, {1, 0}, &Cell::row, &Cell::column);
  if (std::ranges::find(grids_, grid) == grids_.end()) grids_.push_back(grid);
}

void Geometry::add_holes(const Cells& holes) {
  const std::set<Cell> gone(holes.begin(), holes.end());
  std::erase_if(cells_, [&](Cell cell) { return gone.contains(cell); });
  index_cells();
  for (std::vector<Cells>* kind : {&rows, &columns, &boxes}) {
    for (Cells& house : *kind) std::erase_if(house, [&](Cell cell) { return !contains(cell); });
    *kind = each_once(std::move(*kind));
  }
}

std::vector<Rectangle> Geometry::grids() const {
  return grids_.empty() ? std::vector{Rectangle{{1, 1}, {height, width}}} : grids_;
}

// A cell in no grid, as in a margin, has the whole board.
std::vector<Rectangle> Geometry::grids_at(Cell cell) const {
  std::vector<Rectangle> found;
  if (!contains(cell)) return found;
  std::ranges::copy_if(grids_, std::back_inserter(found), [&](const Rectangle& grid) { return grid.covers(cell); });
  if (found.empty()) found.push_back({{1, 1}, {height, width}});
  return found;
}

bool Geometry::is_rectangle() const {
  return cells_.size() == index_at_.size() && grids() == std::vector{Rectangle{{1, 1}, {height, width}}};
}

Cells Geometry::holes() const {
  std::set<Cell> found;
  for (const Rectangle& grid : grids()) {
    for (const Cell place : rectangle_from(grid.first, grid.height(), grid.width())) {
      if (!contains(place)) found.insert(place);
    }
  }
  return {found.begin(), found.end()};
}

std::vector<Cells> Geometry::grid_rows() const {
  std::vector<Cells> lines;
  for (const Rectangle& grid : grids()) add_lines(grid, {0, 1}, lines);
  return each_once(std::move(lines));
}

std::vector<Cells> Geometry::grid_columns() const {
  std::vector<Cells> lines;
  for (const Rectangle& grid : grids()) add_lines(grid, {1, 0}, lines);
  return each_once(std::move(lines));
}

std::vector<House> Geometry::houses() const {
  std::vector<House> all;
  const auto name_lines = [&](const std::vector<Cells>& lines, House::Kind kind, int Cell::*coordinate) {
    std::map<int, int> lines_numbered;  // grids that stand side by side share their row numbers
    for (const Cells& line : lines) ++lines_numbered[line.front().*coordinate];
    for (const Cells& line : lines) {
      const int number = line.front().*coordinate;
      std::string name = fmt::format("{} {}", to_string(kind), number);
      if (lines_numbered[number] > 1) name += " from " + to_string(line.front());
      all.push_back({kind, number, std::move(name), line});
    }
  };
  name_lines(rows, House::Kind::row, &Cell::row);
  name_lines(columns, House::Kind::column, &Cell::column);
  for (int number = 1; number <= std::ssize(boxes); ++number)
    all.push_back({House::Kind::box, number, fmt::format("box {}", number), boxes[number - 1]});
  return all;
}

std::vector<Cells> Geometry::edges() const {
  std::vector<Cells> pairs = blocks(1, 2);
  std::ranges::move(blocks(2, 1), std::back_inserter(pairs));
  return pairs;
}

bool Geometry::contains(Cell cell) const {
  return cell.sheet == 0 && cell.row >= 1 && cell.row <= height && cell.column >= 1 && cell.column <= width &&
         index_at_[place_of(cell)] >= 0;
}

std::size_t Geometry::index_of(Cell cell) const {
  if (cell.sheet != 0) throw std::logic_error(to_string(cell) + " is not on the board");
  return static_cast<std::size_t>(index_at_.at(place_of(cell)));
}

Cells Geometry::within(Rectangle area) const {
  Cells inside = rectangle_from(area.first, area.height(), area.width());
  std::erase_if(inside, [&](Cell cell) { return !contains(cell); });
  return inside;
}

Cells Geometry::neighbours(Cell cell) const {
  Cells touching;
  for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
    if (contains(cell.on(0) + step)) touching.push_back(cell + step);
  }
  return touching;
}

std::vector<Cells> Geometry::blocks(int block_height, int block_width) const {
  std::vector<Cells> all;
  for (const Cell corner : cells()) {
    const Cell last = corner + Step{block_height - 1, block_width - 1};
    if (!contains(last)) continue;
    Cells block = within({corner, last});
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

Cells Geometry::across(Rectangle grid, Cell first, Step step) const {
  Cells passed;
  for (Cell cell = first; grid.covers(cell); cell = cell + step) {
    if (contains(cell)) passed.push_back(cell);
    if (step == Step{}) break;
  }
  return passed;
}

Cells Geometry::sight(Cell first, Step step) const {
  std::pair<bool, std::size_t> best;
  Cells seen;
  for (const Rectangle& grid : grids_at(first)) {
    Cells ahead = across(grid, first, step);
    const std::pair merit(across(grid, first, {-step.rows, -step.columns}).size() == 1, ahead.size());
    if (merit <= best) continue;
    best = merit;
    seen = std::move(ahead);
  }
  return seen;
}

bool Geometry::starts_sight(Cell first, Step step) const {
  return std::ranges::any_of(grids_at(first), [&](const Rectangle& grid) {
    return across(grid, first, {-step.rows, -step.columns}).size() == 1;
  });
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
