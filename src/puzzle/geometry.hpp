// Cells, and the board that they lie on.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "encodings/model/domain.hpp"

namespace satoku {

// A place on the board, or an entry of an unknown. Rows and columns count from 1.
struct Cell {
  int row = 1;
  int column = 1;
  int sheet = 0;  // 0 is the grid; n is the puzzle's nth unknown, whose entries are cells too

  Cell on(int other_sheet) const { return {row, column, other_sheet}; }

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

using Cells = std::vector<Cell>;

bool has_repeat(const Cells& cells);

// "r4c7". Only Meaning::name_of knows the name of an unknown's entry.
std::string to_string(Cell cell);

struct Step {
  int rows = 0;
  int columns = 0;

  friend bool operator==(const Step&, const Step&) = default;
};

inline Cell operator+(Cell cell, Step step) { return {cell.row + step.rows, cell.column + step.columns, cell.sheet}; }

// Cells whose digits differ.
struct House {
  enum class Kind { row, column, box };

  Kind kind;
  int number;
  std::string name;  // "row 3", "box 4"
  Cells cells;       // in reading order
};

const char* to_string(House::Kind kind);

// A rectangle on the board, by its top left and bottom right places. There may be holes in it.
struct Rectangle {
  Cell first;
  Cell last;

  int height() const { return last.row - first.row + 1; }
  int width() const { return last.column - first.column + 1; }
  bool covers(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column && cell.column <= last.column;
  }

  friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

// The value of a cell that stays empty, where the board allows that.
inline constexpr int empty_value = 0;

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

  // Groups of cells of a grid at r1c1, moved into each of these: in reading order, and each once.
  static std::vector<Cells> in_each_grid(const std::vector<Rectangle>& grids, const std::vector<Cells>& groups);

  int height = 0;  // of the whole board, holes included: the constructor sets them
  int width = 0;
  Domain digits;
  bool may_be_empty = false;  // requires that empty_value is no digit

  Domain values() const { return may_be_empty ? digits | Domain{empty_value} : digits; }  // of a cell

  // The houses, each in reading order. Any list may be empty, a box may have any shape, and a cell may be in none.
  std::vector<Cells> rows;
  std::vector<Cells> columns;
  std::vector<Cells> boxes;

  // Makes houses of the rows and columns of the rectangle between two corners. Grids may overlap, and share houses.
  void add_grid(Cell first, Cell last);

  // Takes cells off the board and out of their houses. The board and its grids keep their size.
  void add_holes(const Cells& holes);

  std::vector<Rectangle> grids() const;  // as they were added; without any, the whole board
  std::vector<Rectangle> grids_at(Cell cell) const;
  bool is_rectangle() const;  // one grid, and no holes

  Cells within(Rectangle area) const;  // in reading order
  Cells holes() const;                 // the places in a grid that have no cell

  const Cells& cells() const { return cells_; }  // in reading order
  std::vector<House> houses() const;             // the rows, the columns, then the boxes
  std::vector<Cells> edges() const;              // the pairs of cells side by side, then those one above the other

  // These two take constant time. The board contains no entry of an unknown.
  bool contains(Cell cell) const;
  std::size_t index_of(Cell cell) const;  // in cells(); requires contains(cell)

  // The rows or the columns of every grid, each once, whether or not they are houses.
  std::vector<Cells> grid_rows() const;
  std::vector<Cells> grid_columns() const;

  // All the cells with this coordinate, whether or not they are a house.
  Cells row(int row) const { return within({{row, 1}, {row, width}}); }
  Cells column(int column) const { return within({{1, column}, {height, column}}); }

  // The orthogonal neighbours, on the cell's own sheet and in reading order.
  Cells neighbours(Cell cell) const;

  // Every rectangle of this size that lacks no cell, overlapping ones included, in reading order.
  std::vector<Cells> blocks(int block_height, int block_width) const;

  // From `first` for as long as there are cells, `first` included.
  Cells ray(Cell first, Step step) const;

  // What an outside clue sees: from `first` to the far side of its grid, over any holes. Of several grids that hold
  // `first`, it is the one in which most lies ahead, among those that have nothing behind it if there are any.
  Cells sight(Cell first, Step step) const;
  bool starts_sight(Cell first, Step step) const;  // in some grid, no cell lies behind it

  // Both count from 1.
  struct BoxPosition {
    int box;
    int position;
  };
  std::optional<BoxPosition> locate(Cell cell) const;

 private:
  void index_cells();
  Cells across(Rectangle grid, Cell first, Step step) const;
  void add_lines(Rectangle grid, Step along, std::vector<Cells>& lines) const;
  std::size_t place_of(Cell cell) const { return static_cast<std::size_t>((cell.row - 1) * width + cell.column - 1); }

  Cells cells_;
  std::vector<Rectangle> grids_;
  std::vector<int> index_at_;  // by place_of; -1 where there is no cell
};

}  // namespace satoku
