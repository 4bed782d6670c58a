// What another tool's puzzle only draws. None of it is a clue, until src/recognize/ takes it for one.
#pragma once

#include <string>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku {

// In cells, from the top left corner of r1c1. So are all lengths.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline Point centre(Cell cell) { return {cell.column - 0.5, cell.row - 0.5}; }

// One drawing. A colour is "#rrggbb", as it looks on white paper, or empty for none.
struct Artwork {
  enum class Kind { line, arrow, oval, rectangle, text, cage, other };

  Kind kind = Kind::other;
  std::vector<Point> points;  // along a line or an arrow; the centres of a cage's cells; or else its own centre
  double width = 0;
  double height = 0;
  double angle = 0;  // in degrees, clockwise
  std::string ink;
  std::string fill;
  std::string text;  // an oval, a rectangle or a cage may have one too
};

}  // namespace satoku
