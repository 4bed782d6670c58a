// What a pencil does to show a path, a loop, regions or walls. The terminal and the Scene both draw these.
#pragma once

#include <compare>
#include <set>

#include "puzzle/view.hpp"

namespace satoku {

// In half cells from the top left corner of r1c1: a centre has two odd coordinates, and a corner two even ones.
struct Spot {
  int y = 0;
  int x = 0;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

inline Spot centre_spot(Cell cell) { return {2 * cell.row - 1, 2 * cell.column - 1}; }
Spot spot_of(const Unknown& unknown, Cell vertex);  // a corner, for a line along borders

// It runs in reading order, unless it is a step of a path.
struct Stroke {
  Spot from;
  Spot to;

  Spot middle() const { return {(from.y + to.y) / 2, (from.x + to.x) / 2}; }
  friend auto operator<=>(const Stroke&, const Stroke&) = default;
};

// A step of a line. For regions and edges, the side that the two cells share.
Stroke stroke_between(const Unknown& unknown, Cell a, Cell b);

// Its values are 0 and 1, so it can be drawn as there or not.
bool is_walls(const Unknown& unknown);

// The steps of lines, the borders of regions, or the edges that are not 0.
std::set<Stroke> strokes_of(const Unknown& unknown, const NamedValues& values);

std::set<Cell> cells_in(const std::vector<Cells>& pieces);
Cells covered_by_one(const Unknown& unknown, const NamedValues& first,
                     const NamedValues& second);  // of partial regions

}  // namespace satoku
