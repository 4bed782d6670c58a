// Functions and constants that know the grid.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/expression/functions.hpp"
#include "puzzle/direction.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

using CellGroups = std::vector<Cells>;

Value as_value(Expansion& /*expansion*/, int number) { return number_value(number); }
Value as_value(Expansion& /*expansion*/, Cell cell) { return cell_value(cell); }
template <std::ranges::range Items>
Value as_value(Expansion& expansion, const Items& items) {
  return expansion.list(each(items, [&](const auto& item) { return as_value(expansion, item); }));
}

// These turn a plain function or a member of the geometry into a Function::apply.
auto of_board(auto part) {
  return [part](Expansion& expansion, const Values&) {
    return as_value(expansion, std::invoke(part, expansion.geometry()));
  };
}
auto of_cell(Value (*function)(const Geometry&, Cell)) {
  return [function](Expansion& expansion, const Values& args) {
    return expansion.at_cell(args[0], [&](Cell cell) { return function(expansion.geometry(), cell); });
  };
}

// The cells whose offset has this squared length, or one of these two.
auto cells_at_distance(int squared, int or_squared) {
  return [=](Expansion& expansion, const Values& args) {
    return expansion.at_cell(args[0], [&](Cell cell) {
      Cells found;
      for (int rows = -2; rows <= 2; ++rows) {
        for (int columns = -2; columns <= 2; ++columns) {
          const int distance = rows * rows + columns * columns;
          const Cell other = cell + Step{rows, columns};
          if ((distance == squared || distance == or_squared) && expansion.geometry().contains(other))
            found.push_back(other);
        }
      }
      return expansion.cells(found);
    });
  };
}

auto cells_along(bool with_start) {
  return [with_start](Expansion& expansion, const Values& args) {
    return expansion.at_cell(args[0], [&](Cell cell) {
      return expansion.in_direction(args[1], [&](Step step) {
        const Cells line = expansion.geometry().ray(cell, step);
        return expansion.cells({line.begin() + (with_start ? 0 : 1), line.end()});
      });
    });
  };
}

auto directions_that_are(bool diagonal) {
  return [diagonal](Expansion& expansion, const Values&) {
    Values found;
    for (int i = 0; i < std::ssize(directions); ++i) {
      if (is_diagonal(directions.at(i).step) == diagonal) found.push_back(direction_value(i));
    }
    return expansion.list(std::move(found));
  };
}

int side_of(const Geometry& geometry) {
  const Rectangle grid = geometry.grids().front();
  if (grid.height() == grid.width()) return grid.height();
  throw InputError(fmt::format("a {}x{} grid has no one size", grid.height(), grid.width()), "use height or width");
}

int longer_side_of(const Geometry& geometry) {
  const Rectangle grid = geometry.grids().front();
  return std::max(grid.height(), grid.width());
}

CellGroups cells_by_grid(const Geometry& geometry) {
  return each(geometry.grids(), [&](const Rectangle& grid) { return geometry.within(grid); });
}

CellGroups grid_houses(const Geometry& geometry) {
  CellGroups houses = geometry.grid_rows();
  for (const CellGroups& more : {geometry.grid_columns(), geometry.boxes})
    houses.insert(houses.end(), more.begin(), more.end());
  return houses;
}

CellGroups grid_diagonals(const Geometry& geometry) {
  CellGroups found;
  for (const int across : {1, -1}) {
    for (const Cell cell : geometry.cells()) {
      if (!geometry.contains(cell + Step{-1, -across})) found.push_back(geometry.ray(cell, {1, across}));
    }
  }
  return found;
}

Cells grid_border(const Geometry& geometry) {
  // Around holes there is no one way round.
  if (std::ssize(geometry.cells()) != geometry.height * geometry.width) {
    Cells outermost = geometry.cells();
    std::erase_if(outermost, [&](Cell cell) { return geometry.neighbours(cell).size() == 4; });
    return outermost;
  }
  Cells found{Cell{}};
  for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
    for (const Cell cell : geometry.ray(found.back(), step)) {
      if (std::ranges::find(found, cell) == found.end()) found.push_back(cell);
    }
  }
  return found;
}

template <int Cell::*Part>
Value coordinate(const Geometry& /*geometry*/, Cell cell) {
  return number_value(cell.*Part);
}

template <int Geometry::BoxPosition::*Part>
Value box_part(const Geometry& geometry, Cell cell) {
  if (geometry.boxes.empty()) throw InputError("this grid has no boxes", "give them with `boxes:`");
  const auto found = sole_box(geometry, cell);
  return found ? number_value((*found).*Part) : Value();
}

Value apply_filled(Expansion& expansion, const Values& args) {
  const Value digit =
      expansion.at_cell(args[0], [&](Cell cell) { return number_value(expansion.board().digit(cell)); });
  return truth_value(digit.defined && (expansion.geometry().may_be_empty ? digit.term != empty_value : Expr(true)));
}

Value apply_cell(Expansion& expansion, const Values& args) {
  const Value row = expansion.number(args[0]);
  const Value column = expansion.number(args[1]);
  const Domain reach = row.term.domain();
  Values in_each_row(static_cast<std::size_t>(expansion.geometry().height));
  for (int r = 1; r <= std::ssize(in_each_row); ++r) {
    if (!reach.contains(r)) continue;
    Values in_each_column(static_cast<std::size_t>(expansion.geometry().width));
    for (const Cell cell : expansion.geometry().row(r)) in_each_column[cell.column - 1] = cell_value(cell);
    in_each_row[r - 1] = expansion.choose(column.term, in_each_column);
  }
  const Expr defined = row.defined && column.defined;
  return provided(expansion.choose(row.term, in_each_row), defined);
}

Value apply_blocks(Expansion& expansion, const Values& args) {
  const int rows = expansion.constant(args[0], "the height of a block");
  const int columns = expansion.constant(args[1], "the width of a block");
  if (std::min(rows, columns) < 1)
    throw InputError(fmt::format("a block cannot be {}x{}", rows, columns), "give it a cell at least");
  return as_value(expansion, expansion.geometry().blocks(rows, columns));
}

Value apply_same_cell(Expansion& expansion, const Values& args) {
  const Value a = expansion.place_number(args[0]);
  const Value b = expansion.place_number(args[1]);
  return truth_value(all_of({a.defined, b.defined, a.term == b.term}));
}

}  // namespace

std::vector<Function> geometry_functions() {
  std::vector<Function> functions{
      {"size", {}, "The side of a square grid, or of each of several.", of_board(side_of)},
      {"height", {}, "The number of rows.", of_board(&Geometry::height)},
      {"width", {}, "The number of columns.", of_board(&Geometry::width)},
      {"longer_side", {}, "The longer side of the grid, or of each of several.", of_board(longer_side_of)},
      {"digits", {}, "The digits, in ascending order.", of_board(&Geometry::digits)},
      {"grid", {}, "Every cell, in reading order.", of_board(&Geometry::cells)},
      {"grids", {}, "The cells of each grid, in reading order.", of_board(cells_by_grid)},
      {"border",
       {},
       "The cells on the edge, clockwise from r1c1; with holes, in reading order.",
       of_board(grid_border)},
      {"rows", {}, "The rows, each a list of cells.", of_board(&Geometry::grid_rows)},
      {"columns", {}, "The columns, each a list of cells.", of_board(&Geometry::grid_columns)},
      {"boxes", {}, "The boxes, each a list of cells.", of_board(&Geometry::boxes)},
      {"houses", {}, "The rows, the columns and the boxes.", of_board(grid_houses)},
      {"dominoes", {}, "Every pair of cells that share a side.", of_board(&Geometry::edges)},
      {"diagonals", {}, "Every diagonal of both slopes, each from the top down.", of_board(grid_diagonals)},
      {"blocks", {"height", "width"}, "Every rectangle of this size, overlapping ones included.", apply_blocks},
      {"cell", {"row", "column"}, "The cell there; undefined off the grid and at a hole.", apply_cell},
      {"filled", {"c"}, "The cell has a digit, as any has without `empty: allowed`.", apply_filled},
      {"row_of", {"c"}, "The cell's row, from 1.", of_cell(coordinate<&Cell::row>)},
      {"column_of", {"c"}, "The cell's column, from 1.", of_cell(coordinate<&Cell::column>)},
      {"box_of", {"c"}, "The cell's box, from 1.", of_cell(box_part<&Geometry::BoxPosition::box>)},
      {"position_of",
       {"c"},
       "The cell's position in its box, from 1.",
       of_cell(box_part<&Geometry::BoxPosition::position>)},
      {"neighbours", {"c"}, "The cells that share a side with it.", cells_at_distance(1, 1)},
      {"kings", {"c"}, "The cells a king's move away.", cells_at_distance(1, 2)},
      {"knights", {"c"}, "The cells a knight's move away.", cells_at_distance(5, 5)},
      {"ray", {"c", "direction"}, "The cells beyond c, to the edge or to a hole.", cells_along(false)},
      {"line", {"c", "direction"}, "The cell c and then its ray.", cells_along(true)},
      {"same_cell", {"a", "b"}, "They are one cell, whereas a == b compares their digits.", apply_same_cell},
      {"orthogonal", {}, "The directions up, down, left and right.", directions_that_are(false)},
      {"diagonal", {}, "The directions up_left, up_right, down_left and down_right.", directions_that_are(true)},
  };
  for (int i = 0; i < std::ssize(directions); ++i) {
    functions.push_back({function_name(std::string(directions.at(i).name)),
                         {},
                         "A direction, for ray and line.",
                         [i](Expansion&, const Values&) { return direction_value(i); }});
  }
  return functions;
}

}  // namespace satoku
