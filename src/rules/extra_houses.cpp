// More groups without repeats: the diagonals, windoku's windows and the disjoint sets.
#include <fmt/core.h>

#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "rules/conditions.hpp"

namespace satoku::rules {
namespace {

// Groups of cells of a grid at r1c1, as they lie in each grid of the board, without the holes.
std::vector<Cells> in_every_grid(const Geometry& geometry, const std::vector<Cells>& groups) {
  if (geometry.is_rectangle()) return groups;
  std::vector<Cells> placed = Geometry::in_each_grid(geometry.grids(), groups);
  for (Cells& group : placed) std::erase_if(group, [&](Cell cell) { return !geometry.contains(cell); });
  std::erase(placed, Cells());
  return placed;
}

Conditions extra_houses_of(const Call& call, const std::vector<Cells>& groups) {
  return each(groups, [&](const Cells& cells) {
    return Condition{cells, as_in_house(call, call.values(cells)), "repeat a value"};
  });
}

Geometry lone_grid(const Geometry& geometry) {
  const Rectangle grid = geometry.grids().front();
  return Geometry::rectangle(grid.height(), grid.width(), geometry.digits);
}

std::vector<Cells> falling_cells(const Geometry& geometry) {
  return in_every_grid(geometry, {lone_grid(geometry).ray({1, 1}, {1, 1})});
}

std::vector<Cells> rising_cells(const Geometry& geometry) {
  const Geometry grid = lone_grid(geometry);
  return in_every_grid(geometry, {grid.ray({grid.height, 1}, {-1, 1})});
}

Rule diagonal_house(const char* name, std::vector<Cells> (*cells)(const Geometry&), const std::string& course) {
  const auto conditions = [cells](const Call& call) {
    require_square_grid(call);
    return extra_houses_of(call, cells(call.geometry()));
  };
  return with_conditions(conditions, {.name = name,
                                      .shape = Shape::none,
                                      .help = "Values do not repeat on the diagonal " + course,
                                      .example = name,
                                      .look = {.form = Form::line,
                                               .colour = "#34a7e0",
                                               .directed = false,
                                               .wording = "Digits do not repeat on the diagonal " + course,
                                               .cells = cells}});
}

// The rows and columns from a box's first cell to its last.
Step extent_of(const Cells& box) {
  return {box.back().row - box.front().row + 1, box.back().column - box.front().column + 1};
}

// For a grid at r1c1: the boxes if they are a regular tiling, and otherwise (a jigsaw, or no boxes) the usual ones.
std::vector<Cells> tiles_of(const Geometry& geometry) {
  const Rectangle grid = geometry.grids().front();
  for (int rows = 1; rows <= grid.height(); ++rows) {
    for (int columns = 1; columns <= grid.width(); ++columns) {
      if (grid.height() % rows != 0 || grid.width() % columns != 0) continue;
      std::vector<Cells> tiles = Geometry::boxes_of(grid.height(), grid.width(), rows, columns);
      if (in_every_grid(geometry, tiles) == geometry.boxes) return tiles;
    }
  }
  return grid.height() == grid.width() ? Geometry::standard(grid.width()).boxes : std::vector<Cells>();
}

std::vector<Cells> regular_boxes(const Call& call) {
  const Geometry& geometry = call.geometry();
  std::vector<Cells> tiles = tiles_of(geometry);
  if (!tiles.empty()) return tiles;
  require_square_grid(call);
  throw InputError(fmt::format("{} needs rectangular boxes, and a {}x{} grid has none", call.rule().name,
                               geometry.grids().front().height(), geometry.grids().front().width()),
                   "name the groups with distinct");
}

Conditions disjoint_sets(const Call& call) {
  const std::vector<Cells> boxes = regular_boxes(call);
  std::vector<Cells> sets;
  for (std::size_t position = 0; position < boxes.front().size(); ++position) {
    sets.push_back(each(boxes, [&](const Cells& box) { return box[position]; }));
  }
  return extra_houses_of(call, in_every_grid(call.geometry(), sets));
}

using Band = std::vector<int>;  // the numbers of some rows, or of some columns

// Bands of `thickness` lines with one line before, between and after them.
std::vector<Band> window_bands(int lines, int thickness) {
  std::vector<Band> bands;
  for (int first = 2; first + thickness <= lines; first += thickness + 1) {
    bands.push_back(Domain::range(first, first + thickness - 1).values());
  }
  return bands;
}

Band lines_outside(const std::vector<Band>& bands, int lines) {
  Domain rest = Domain::range(1, lines);
  for (const Band& band : bands) rest = rest - Domain(band);
  return rest.values();
}

std::vector<Cells> crossings(const std::vector<Band>& row_bands, const std::vector<Band>& column_bands) {
  std::vector<Cells> groups;
  for (const Band& rows : row_bands) {
    for (const Band& columns : column_bands) {
      Cells& cells = groups.emplace_back();
      for (const int row : rows) {
        for (const int column : columns) cells.push_back({row, column});
      }
    }
  }
  return groups;
}

Conditions windoku(const Call& call) {
  require_square_grid(call);
  const int size = call.geometry().grids().front().width();
  const auto [height, width] = extent_of(regular_boxes(call).front());
  std::vector<Band> row_bands = window_bands(size, height);
  std::vector<Band> column_bands = window_bands(size, width);
  if (row_bands.empty() || column_bands.empty()) {
    throw InputError(fmt::format("no {}x{} window fits inside this grid", height, width),
                     "name the windows with distinct");
  }
  // The hidden houses. A band of h rows holds each digit h times, so h - 1 windows leave each digit once in the rest.
  if (is_latin_square(call) && height * width == size) {
    const bool rest_of_rows = std::ssize(column_bands) == height - 1;
    const bool rest_of_columns = std::ssize(row_bands) == width - 1;
    if (rest_of_rows) column_bands.push_back(lines_outside(column_bands, size));
    if (rest_of_columns) row_bands.push_back(lines_outside(row_bands, size));
  }
  return extra_houses_of(call, in_every_grid(call.geometry(), crossings(row_bands, column_bands)));
}

std::vector<Cells> windoku_windows(const Geometry& geometry) {
  const auto [height, width] = extent_of(tiles_of(geometry).at(0));
  const Rectangle grid = geometry.grids().front();
  return in_every_grid(geometry, crossings(window_bands(grid.height(), height), window_bands(grid.width(), width)));
}

}  // namespace

std::vector<Rule> extra_houses() {
  return {
      diagonal_house("diagonal-down", falling_cells, "from the top left to the bottom right."),
      diagonal_house("diagonal-up", rising_cells, "from the bottom left to the top right."),
      with_conditions(windoku,
                      {
                          .name = "windoku",
                          .shape = Shape::none,
                          .help = "Values do not repeat in a window. Windows are shaped like boxes, start at r2c2, and "
                                  "lie one cell apart.",
                          .example = "windoku",
                          .look = {.form = Form::shading,
                                   .colour = "#8d9f8d",
                                   .wording = "Digits do not repeat in a shaded window.",
                                   .cells = windoku_windows},
                      }),
      with_conditions(
          disjoint_sets,
          {
              .name = "disjoint-sets",
              .shape = Shape::none,
              .help = "No value has the same position in two boxes. A jigsaw uses the usual rectangles for this.",
              .example = "disjoint-sets",
              .look = {.form = Form::words,
                       .wording = "No digit has the same position in two of the usual rectangular boxes."},
          }),
  };
}

}  // namespace satoku::rules
