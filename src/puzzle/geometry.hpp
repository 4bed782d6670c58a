// Cells, and the board that they lie on.
#pragma once

#include <compare>
#include <cstddef>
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

// Cells whose digits differ.
struct House {
  std::string name;  // "row 3", "box 4"
  Cells cells;       // in reading order
};

// A board is lists: its cells, which need not fill a rectangle, and the houses among them.
class Geometry {
 public:
  Geometry() = default;
  Geometry(Cells cells, Domain values);  // without houses

  static Geometry rectangle(int height, int width, Domain digits);  // without houses
  static Geometry grid(int height, int width, Domain digits);       // with rows and columns, but no boxes

  // size x size with the usual boxes: as square as can be, no taller than wide. A prime size has none.
  static Geometry standard(int size);

  // The rectangles that tile a grid, in reading order. Requires that they fit exactly.
  static std::vector<Cells> boxes_of(int height, int width, int box_height, int box_width);

  int height = 0;  // the last row and the last column that have a cell: the constructor sets them
  int width = 0;
  Domain digits;

  // The houses, each in reading order. Any list may be empty, a box may have any shape, and a cell may be in none.
  std::vector<Cells> rows;
  std::vector<Cells> columns;
  std::vector<Cells> boxes;

  // Makes houses of the rows and columns of the rectangle between two corners. Grids may overlap.
  void add_grid(Cell first, Cell last);

  const Cells& cells() const { return cells_; }  // in reading order
  std::vector<House> houses() const;             // the rows, the columns, then the boxes
  std::vector<Cells> edges() const;              // the pairs of cells side by side, then those one above the other

  // These two ignore the sheet, and take constant time.
  bool contains(Cell cell) const;
  std::size_t index_of(Cell cell) const;  // in cells(); requires contains(cell)

  // All the cells with this coordinate, whether or not they are a house.
  Cells row(int row) const { return between({row, 1}, {row, width}); }
  Cells column(int column) const { return between({1, column}, {height, column}); }

  // The orthogonal neighbours, on the cell's own sheet and in reading order.
  Cells neighbours(Cell cell) const;

  // Every rectangle of this size that lacks no cell, overlapping ones included, in reading order.
  std::vector<Cells> blocks(int block_height, int block_width) const;

  // From `first` for as long as there are cells, `first` included.
  Cells ray(Cell first, Step step) const;

  // Both count from 1.
  struct BoxPosition {
    int box;
    int position;
  };
  std::optional<BoxPosition> locate(Cell cell) const;

 private:
  Cells between(Cell first, Cell last) const;  // the cells that there are in a rectangle
  std::size_t place_of(Cell cell) const { return static_cast<std::size_t>((cell.row - 1) * width + cell.column - 1); }

  Cells cells_;
  std::vector<int> index_at_;  // by place_of; -1 where there is no cell
};

}  // namespace satoku
