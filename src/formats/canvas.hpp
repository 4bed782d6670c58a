// Setting tools draw on a rectangle. The board is the part of it that takes digits: the rest is margin, or gaps
// between grids.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku {

Rectangle rectangle_around(const std::set<Cell>& cells);  // requires some
Cells places_in(Rectangle area);                          // in reading order

struct Canvas {
  int height = 0;
  int width = 0;
  Step shift;  // from a cell's name on the canvas to its name on the board

  Cells cells() const { return places_in({{1, 1}, {height, width}}); }
  Cell at(int index) const { return {index / width + 1, index % width + 1}; }  // from 0, in reading order
};

// "r1c2" at the front of the text, which then starts after it.
std::optional<Cell> take_cell_name(std::string_view& text);

std::set<Cell> cells_of_regions(const std::vector<Cells>& regions);

// The squares of this side that make up `cells`, in reading order, or none if there are no such squares. A square cuts
// no region, and `digits`, which may lack any cell, do not repeat in its rows and columns. One that the others cover
// may be there by chance and is left out, which loses no solution.
std::vector<Rectangle> find_grids(int side, const std::set<Cell>& cells, const std::vector<Cells>& regions,
                                  const std::map<Cell, int>& digits);

// With the rows and columns of each grid, no boxes, and holes elsewhere.
Geometry board_of_grids(const std::vector<Rectangle>& grids, const Domain& digits);

// "the 9x9 grid at r2c2", "the 4x4 grids at r1c1, r3c3". Requires grids of one size.
std::string describe_grids(const std::vector<Rectangle>& grids);

}  // namespace satoku
