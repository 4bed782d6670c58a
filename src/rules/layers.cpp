// The values that a cell can stand for: its digit, the order of its cycle, or the digit that it points at.
#include "rules/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/board.hpp"
#include "puzzle/validate.hpp"
#include "rules/conditions.hpp"

namespace satoku::rules {
namespace {

void require_grid_cell(const Board& board, Cell cell, const char* layer) {
  if (cell.sheet == 0) return;
  throw InputError(fmt::format("{} has no {} value, since it is an unknown", board.puzzle().name_of(cell), layer),
                   "name a cell of the grid, or leave out the layer");
}

// These layers read a digit as the number of a column, a row, a position or a box.
void require_digits_within(const Board& board, std::size_t places, const char* place, const char* layer) {
  if (board.geometry().may_be_empty)
    throw InputError(fmt::format("{} needs a digit in every cell", layer),
                     "define a layer that says what an empty cell has");
  const Domain& digits = board.geometry().digits;
  if (digits.min() >= 1 && static_cast<std::size_t>(digits.max()) <= places) return;
  throw InputError(fmt::format("{} reads each digit as a {}, but there is no {} {}", layer, place, place,
                               digits.min() < 1 ? digits.min() : digits.max()),
                   fmt::format("use it on a grid whose digits are 1..{}", places));
}

Term order_within(Board& board, const Cells& house, int position, const char* place, const char* layer) {
  require_digits_within(board, house.size(), place, layer);
  return cycle_order(board.digits(house), position);
}

Geometry::BoxPosition box_position(const Board& board, Cell cell, const char* layer) {
  require_grid_cell(board, cell, layer);
  const Geometry& geometry = board.geometry();
  if (const auto found = sole_box(geometry, cell)) return *found;
  if (geometry.boxes.empty()) {
    throw InputError(
        fmt::format("{} needs boxes, and this {}x{} grid has none", layer, geometry.height, geometry.width),
        "use a size with boxes, such as 4, 6, 8 or 9, or give them with `boxes:`");
  }
  throw InputError(fmt::format("{} needs boxes, and {} is in none", layer, to_string(cell)), "name a cell in a box");
}

Term order_along(Board& board, Cell cell, Step along, const char* place, const char* layer) {
  require_grid_cell(board, cell, layer);
  const Cells line = line_through(board.geometry(), cell, along, layer);
  return order_within(board, line, static_cast<int>(std::ranges::find(line, cell) - line.begin()) + 1, place, layer);
}

Term row_order(Board& board, Cell cell) { return order_along(board, cell, {0, 1}, "column", "row-cycle"); }
Term column_order(Board& board, Cell cell) { return order_along(board, cell, {1, 0}, "row", "column-cycle"); }

Term box_order(Board& board, Cell cell) {
  const auto [box, position] = box_position(board, cell, "box-cycle");
  return order_within(board, board.geometry().boxes[static_cast<std::size_t>(box) - 1], position, "box position",
                      "box-cycle");
}

Term pointed_at_digit(Board& board, Cell cell) {
  const auto position = static_cast<std::size_t>(box_position(board, cell, "psycho").position);
  if (board.geometry().grids().size() > 1)
    throw InputError("psycho needs one grid, since a digit names one of its boxes", "define a layer of your own");
  require_digits_within(board, board.geometry().boxes.size(), "box", "psycho");
  const Terms targets = each(board.geometry().boxes, [&](const Cells& box) {
    if (box.size() != board.geometry().boxes.front().size())
      throw InputError("psycho needs boxes of one size", "give each box as many cells");
    return board.digit(box[position - 1]);
  });
  return element(board.digit(cell), targets);
}

}  // namespace

const Layer& row_cycle_layer() {
  static const Layer layer{"row-cycle", "order", "order",
                           "The length of the cell's cycle, with its row read as the map column -> digit.", row_order};
  return layer;
}

const Layer& psycho_layer() {
  static const Layer layer{"psycho", "pointed-at digit", "pointed-at",
                           "The digit that the cell points at: a cell holding d points at its own position in box d.",
                           pointed_at_digit};
  return layer;
}

std::vector<Layer> layers() {
  return {
      {"digit", "digit", "digit", "The cell's own digit. This is the default.",
       [](Board& board, Cell cell) { return board.digit(cell); }},
      row_cycle_layer(),
      {"column-cycle", "column order", "column_order",
       "The length of the cell's cycle, with its column read as the map row -> digit.", column_order},
      {"box-cycle", "box order", "box_order",
       "The length of the cell's cycle, with its box read as the map position -> digit.", box_order},
      psycho_layer(),
  };
}

}  // namespace satoku::rules
