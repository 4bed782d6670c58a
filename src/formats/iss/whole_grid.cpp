// Constraints on the whole grid. Where ISS's regions are not those that our rule would use, they are spelt out.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "formats/iss/constraint.hpp"
#include "formats/iss/shape.hpp"

namespace satoku::iss {
namespace {

// The cells DGC, DGR and DGB hold the digits that the rows, the columns and the boxes lack, in that order.
void define_missing_digits(Constraint& c, const std::string& prefix, const std::vector<Cells>& regions) {
  const auto sheet = c.layout().sheet(prefix);
  if (!sheet) return;
  const Cells missing = c.layout().cells(*sheet);
  for (std::size_t i = 0; i < missing.size(); ++i) {
    if (i >= regions.size()) {
      c.add("given", {0}, {missing[i]});
      continue;
    }
    Cells cells = regions[i];
    cells.push_back(missing[i]);
    c.add("distinct", {}, cells);
  }
}

void read_nothing(Constraint& /*c*/) {}

// The Layout has read its arguments.
void read_layout_item(Constraint& c) { c.take_rest(); }

// A hint for ISS's search, which says nothing about the solutions.
void read_search_priority(Constraint& c) {
  c.take("priority");
  c.take_cells();
}

void read_whole_grid(Constraint& c) { c.add(c.make().on_grid(c.rule())); }

void read_jigsaw(Constraint& c) {
  c.take_rest();
  if (c.layout().boxes().empty() && !c.geometry().boxes.empty()) return;  // the pieces are the boxes
  for (const Cells& piece : read_pieces(c.node(), c.geometry(), c.layout().region_size())) {
    c.add("distinct", {}, piece);
  }
}

void read_diagonal(Constraint& c) {
  const int slope = c.take_number("direction");
  if (slope != 1 && slope != -1) c.refuse(fmt::format("{} is no direction", slope), "write 1 or -1");
  c.add(c.make().on_grid(slope == 1 ? "diagonal-up" : "diagonal-down"));
}

// ISS sizes the windows by the number of digits, whatever the boxes are.
void read_windoku(Constraint& c) {
  const Geometry& grid = c.geometry();
  const int size = c.layout().stated_region_size().value_or(static_cast<int>(grid.digits.size()));
  const auto shape = box_shape(grid, size);
  if (!shape) return;
  if (size == 9 && grid.width == 9 && grid.boxes == regular_boxes(grid, size)) {
    c.add(c.make().on_grid("windoku"));
    return;
  }
  for (int row = 2; row + shape->rows <= grid.height; row += shape->rows + 1) {
    for (int column = 2; column + shape->columns <= grid.width; column += shape->columns + 1) {
      c.add("distinct", {}, grid.within({{row, column}, {row + shape->rows - 1, column + shape->columns - 1}}));
    }
  }
}

// ISS goes by the regular boxes, even in a grid that does not have them.
void read_disjoint_sets(Constraint& c) {
  const std::vector<Cells> boxes = regular_boxes(c.geometry(), c.layout().region_size());
  if (boxes.size() < 2) return;
  if (boxes == c.geometry().boxes) {
    c.add(c.make().on_grid("disjoint-sets"));
  } else {
    for (const Cells& cells : by_position(boxes)) c.add("distinct", {}, cells);
  }
}

void read_region_same_values(Constraint& c) {
  const std::vector<Cells>& pieces = c.layout().pieces();
  if (pieces.empty() || std::ranges::is_permutation(pieces, c.geometry().boxes)) {
    c.add(c.make().on_grid("houses-same-values"));
    return;
  }
  std::vector<Cells> regions = each(c.geometry().houses(), [](const House& house) { return house.cells; });
  regions.insert(regions.end(), pieces.begin(), pieces.end());
  const std::size_t largest = std::ranges::max(regions, {}, &Cells::size).size();
  std::erase_if(regions, [&](const Cells& region) { return region.size() < largest; });
  if (regions.size() > 1) c.add(c.make().on_groups("same-values", {}, regions));
}

void read_doppelganger(Constraint& c) {
  const Geometry& grid = c.geometry();
  if (grid.digits != Domain::range(0, grid.width) || c.layout().region_size() != grid.width) {
    c.refuse(fmt::format("this needs the digits 0 to {0}, and regions of {0} cells", grid.width),
             fmt::format("write .Shape~{0}x{0}~0-{0}", grid.width));
  }
  c.add(c.make().on_grid("doppelganger"));
  define_missing_digits(c, "DGZ", {});
  define_missing_digits(c, "DGC", each(grid.column(1), [&](Cell cell) { return grid.row(cell.row); }));
  define_missing_digits(c, "DGR", each(grid.row(1), [&](Cell cell) { return grid.column(cell.column); }));
  define_missing_digits(c, "DGB", c.layout().boxes());
}

}  // namespace

Types whole_grid_types() {
  return {
      {"Shape", 0, read_layout_item},
      {"Var", 0, read_layout_item},
      {"NoBoxes", houses, read_nothing},
      {"RegionSize", houses, read_layout_item},
      {"Jigsaw", houses, read_jigsaw},
      {"SearchPriority", 0, read_search_priority},
      {"Diagonal", houses | square, read_diagonal},
      {"Windoku", houses | square, read_windoku},
      {"DisjointSets", houses | square, read_disjoint_sets},
      {"RegionSameValues", houses, read_region_same_values},
      {"Doppelganger", houses | square, read_doppelganger},
      {"AntiKnight", houses, read_whole_grid, "anti-knight"},
      {"AntiKing", houses, read_whole_grid, "anti-king"},
      {"AntiTaxicab", from_one, read_whole_grid, "anti-taxicab"},
      {"AntiConsecutive", 0, read_whole_grid, "anti-consecutive"},
      {"StrictKropki", 0, read_whole_grid, "all-kropki-given"},
      {"StrictXV", 0, read_whole_grid, "all-xv-given"},
      {"GlobalEntropy", nine_digits | from_one, read_whole_grid, "global-entropy"},
      {"GlobalMod", nine_digits, read_whole_grid, "global-mod"},
      {"DutchFlatmates", nine_digits | from_one, read_whole_grid, "dutch-flatmates"},
  };
}

}  // namespace satoku::iss
