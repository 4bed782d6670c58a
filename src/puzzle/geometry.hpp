// Cells, and the shape of the grid that they lie in.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "encodings/model/domain.hpp"

namespace satoku {

// Rows and columns count from 1.
struct Cell {
  int row = 1;
  int column = 1;
  int sheet = 0;  // 0 is the grid; n is the puzzle's nth unknown, whose entries are cells too

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

using Cells = std::vector<Cell>;

// "r4c7". Puzzle::name_of also knows the cells of unknowns.
std::string to_string(Cell cell);

struct Step {
  int rows = 0;
  int columns = 0;

  friend bool operator==(const Step&, const Step&) = default;
};

inline Cell operator+(Cell cell, Step step) { return {cell.row + step.rows, cell.column + step.columns, cell.sheet}; }

struct Geometry {
  int height = 9;
  int width = 9;
  Domain digits = Domain::range(1, 9);
  std::vector<Cells> boxes;  // of any shape, with their cells in reading order; a cell may be in none
  bool latin = true;         // digits do not repeat in a row or a column

  // size x size with the usual boxes: as square as can be, no taller than wide. A prime size has none.
  static Geometry standard(int size);

  // The rectangles that tile a grid, in reading order. Requires that they fit exactly.
  static std::vector<Cells> boxes_of(int height, int width, int box_height, int box_width);

  bool contains(Cell cell) const;
  Cells cells() const;  // in reading order
  Cells row(int row) const;
  Cells column(int column) const;
  std::vector<Cells> houses() const;  // the rows and columns if `latin`, then the boxes

  // The orthogonal neighbours within the grid's bounds, on the cell's own sheet and in reading order.
  Cells neighbours(Cell cell) const;

  // Every rectangle of this many rows and columns, overlapping ones included, in reading order.
  std::vector<Cells> blocks(int rows, int columns) const;

  // From `first` to the edge of the grid, `first` included.
  Cells ray(Cell first, Step step) const;

  // Both count from 1.
  struct BoxPosition {
    int box;
    int position;
  };
  std::optional<BoxPosition> locate(Cell cell) const;
};

}  // namespace satoku
