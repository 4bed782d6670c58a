// Reads the layout, which every other constraint depends on wherever it stands in the string.
#include "formats/iss/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "formats/iss/shape.hpp"
#include "language/sizes.hpp"
#include "rules/registry.hpp"

namespace satoku::iss {
namespace {

constexpr int max_variable_cells = 10'000;  // ISS stops at 1000
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Rows and columns from 10 on are letters.
int coordinate(char c) {
  if (c >= 'a' && c <= 'z') return c - 'a' + 10;
  if (c >= 'A' && c <= 'Z') return c - 'A' + 10;
  return c >= '0' && c <= '9' ? c - '0' : 0;
}

}  // namespace

std::optional<Step> box_shape(const Geometry& geometry, int size) {
  for (int side = std::min(geometry.height, geometry.width); side >= 2; --side) {
    if (size % side != 0 || side * side > size) continue;
    for (const Step shape : {Step{side, size / side}, Step{size / side, side}}) {
      if (geometry.height % shape.rows == 0 && geometry.width % shape.columns == 0) return shape;
    }
  }
  return std::nullopt;
}

std::vector<Cells> regular_boxes(const Geometry& geometry, int size) {
  const auto shape = box_shape(geometry, size);
  return shape ? Geometry::boxes_of(geometry.height, geometry.width, shape->rows, shape->columns)
               : std::vector<Cells>();
}

Layout::Layout(const Source& source, const std::vector<Node>& nodes, Puzzle& puzzle) : puzzle_(&puzzle) {
  for (const Node& node : nodes) types_.insert(node.type->name);
  puzzle.layers = all_layers();
  puzzle.geometry = read_shape(nodes);
  const Geometry& geometry = puzzle.geometry;
  sheets_.push_back({geometry.height * geometry.width, geometry.width, geometry.width});
  sheet_of_prefix_[""] = 0;
  if (!geometry.rows.empty()) read_regions(nodes);
  // Most Doppelganger puzzles never name the missing digits, and need no unknowns for them.
  if (has("Doppelganger") && source.text().find("~DG") != std::string_view::npos) declare_missing_digits();
  if (has("YinYang") && geometry.digits.size() >= 2) {
    declare("YY", {.name = "YY", .domain = Domain::range(geometry.digits[0], geometry.digits[1])},
            geometry.height * geometry.width, geometry.width);
  }
  read_variables(nodes);
}

int Layout::region_size() const {
  return stated_region_size_.value_or(std::max(puzzle_->geometry.height, puzzle_->geometry.width));
}

void Layout::read_regions(const std::vector<Node>& nodes) {
  Geometry& geometry = puzzle_->geometry;
  const int area = geometry.height * geometry.width;
  for (const Node& node : nodes) {
    if (node.type->name != "RegionSize") continue;
    const auto size = node.arguments.size() == 1 ? integer(node.arguments.front()) : std::nullopt;
    if (!size || *size < 1) node.refuse("this is no size", "for example: .RegionSize~6");
    if (stated_region_size_.value_or(*size) != *size)
      node.refuse("this contradicts an earlier size", "keep one of them");
    stated_region_size_ = size;
  }
  if (!has("NoBoxes")) boxes_ = regular_boxes(geometry, region_size());

  std::set<Cells> distinct_pieces;
  std::set<Cell> covered;
  for (const Node& node : nodes) {
    if (node.type->name == "Jigsaw") {
      for (const Cells& piece : read_pieces(node, geometry, region_size())) {
        if (distinct_pieces.insert(piece).second) pieces_.push_back(piece);
        covered.insert(piece.begin(), piece.end());
      }
    } else if (node.type->name == "ChaosConstruction" && !sheet("CC")) {
      if (region_size() < 2 || area % region_size() != 0) {
        node.refuse(fmt::format("regions of size {} cannot fill the grid", region_size()),
                    "give a .RegionSize of at least 2 that divides the number of cells");
      }
      const int first = geometry.digits.min();
      declare("CC", {.name = "region", .domain = Domain::range(first, first + area / region_size() - 1)}, area,
              geometry.width);
    }
  }
  // Pieces stay apart from the geometry if they overlap, or where Doppelganger would take them for boxes.
  const bool disjoint = covered.size() == pieces_.size() * static_cast<std::size_t>(region_size());
  geometry.boxes = boxes_.empty() && disjoint && !has("Doppelganger") ? pieces_ : boxes_;
  std::ranges::sort(geometry.boxes);
}

void Layout::declare_missing_digits() {
  const Geometry& geometry = puzzle_->geometry;
  const auto declare_digits = [&](const std::string& prefix, int size, int columns) {
    declare(prefix, {.name = prefix, .domain = geometry.digits, .helper = true}, size, columns);
  };
  declare_digits("DGZ", 1, geometry.width);
  declare_digits("DGR", geometry.width, geometry.width);
  declare_digits("DGC", geometry.height, geometry.width);
  if (const auto shape = box_shape(geometry, geometry.width)) declare_digits("DGB", geometry.width, shape->columns);
}

void Layout::read_variables(const std::vector<Node>& nodes) {
  int total = 0;
  for (const Node& node : nodes) {
    if (node.type->name != "Var") continue;
    const std::vector<Token>& arguments = node.arguments;  // prefix, label, size
    if (arguments.empty() || arguments.size() > 3 || arguments[0].empty() ||
        arguments[0].find_first_not_of(capitals) != Token::npos) {
      node.refuse("this needs a name in capital letters, then perhaps a label and a size",
                  "for example: .Var~A~shading~9x9");
    }
    const Token spec = arguments.size() == 3 && !arguments[2].empty() ? arguments[2] : "1";
    const std::vector<Token> sides = split(spec, 'x');
    const int last = integer(sides.back()).value_or(0);
    const int rows = sides.size() == 2 ? integer(sides.front()).value_or(0) : 1;
    if (sides.size() > 2 || rows < 1 || last < 1 || (sides.size() == 2 && last > max_grid_size)) {
      node.refuse(spec, fmt::format("'{}' is no size", abridged(spec)),
                  fmt::format("write a count, or rows and at most {} columns, as in 9x9", max_grid_size));
    }
    if (rows > (max_variable_cells - total) / last) {
      node.refuse(fmt::format("this makes over {} extra cells", max_variable_cells), "declare fewer");
    }
    const int columns = sides.size() == 2 ? last : puzzle_->geometry.width;
    const std::string name = fmt::format("V{}", arguments[0]);
    if (const auto earlier = sheet(name)) {
      const Sheet& declared = sheets_[static_cast<std::size_t>(*earlier)];
      if (declared.size == rows * last && declared.columns == columns) continue;
      node.refuse(fmt::format("{} has another size already", abridged(name)), "keep one of them");
    }
    total += rows * last;
    declare(name, {.name = name, .domain = puzzle_->geometry.digits}, rows * last, columns);
  }
}

void Layout::declare(const std::string& prefix, Unknown unknown, int size, int columns) {
  unknown.width = size % columns == 0 ? columns : size;
  unknown.height = size / unknown.width;
  const bool like_grid = unknown.height == puzzle_->geometry.height && unknown.width == puzzle_->geometry.width;
  if (size > 1) unknown.form = like_grid ? Unknown::Form::per_cell : Unknown::Form::array;
  if (!prefix.empty()) sheet_of_prefix_[prefix] = static_cast<int>(sheets_.size());
  sheets_.push_back({size, columns, unknown.width});
  puzzle_->unknowns.push_back(std::move(unknown));
}

int Layout::declare_helper(const std::string& name, int height, int width, const Domain& domain) {
  const auto number = static_cast<int>(sheets_.size());
  declare("", {.name = fmt::format("{}{}", name, number), .domain = domain, .helper = true}, height * width, width);
  return number;
}

std::optional<int> Layout::sheet(std::string_view prefix) const {
  const auto found = sheet_of_prefix_.find(prefix);
  return found == sheet_of_prefix_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Cell> Layout::cell(Token name) const {
  if (name.size() == 4 && (name[0] == 'R' || name[0] == 'r') && (name[2] == 'C' || name[2] == 'c')) {
    const Cell in_grid{coordinate(name[1]), coordinate(name[3])};
    return puzzle_->geometry.contains(in_grid) ? std::optional(in_grid) : std::nullopt;
  }
  const Token prefix = name.substr(0, name.find_first_not_of(capitals));
  const Token number = name.substr(prefix.size());
  const auto found = sheet(prefix);
  if (prefix.empty() || !found || number.starts_with('0')) return std::nullopt;
  if (sheets_[static_cast<std::size_t>(*found)].size == 1) return number.empty() ? at(*found, 0) : std::nullopt;
  return at(*found, integer(number).value_or(0) - 1);
}

Cells Layout::cells(int sheet) const {
  Cells all;
  while (const auto cell = at(sheet, static_cast<int>(all.size()))) all.push_back(*cell);
  return all;
}

int Layout::index(Cell cell) const {
  return (cell.row - 1) * sheets_[static_cast<std::size_t>(cell.sheet)].width + cell.column - 1;
}

std::optional<Cell> Layout::at(int sheet, int index) const {
  const Sheet& shape = sheets_[static_cast<std::size_t>(sheet)];
  if (index < 0 || index >= shape.size) return std::nullopt;
  return Cell{index / shape.width + 1, index % shape.width + 1, sheet};
}

Step Layout::position(Cell cell) const {
  const int columns = sheets_[static_cast<std::size_t>(cell.sheet)].columns;
  return {index(cell) / columns, index(cell) % columns};
}

std::optional<Cell> Layout::moved(Cell cell, Step step) const {
  const int columns = sheets_[static_cast<std::size_t>(cell.sheet)].columns;
  const int column = position(cell).columns + step.columns;
  if (column < 0 || column >= columns) return std::nullopt;
  return at(cell.sheet, index(cell) + step.rows * columns + step.columns);
}

}  // namespace satoku::iss
