// What a puzzle only draws. None of it is a clue, until src/recognize/ takes it for one.
#pragma once

#include <cmath>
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

inline Cell cell_at(Point point) {
  return {static_cast<int>(std::floor(point.y)) + 1, static_cast<int>(std::floor(point.x)) + 1};
}

// One drawing. A colour is "#rrggbb" or "#rrggbbaa", or empty for none.
struct Artwork {
  enum class Kind { line, arrow, oval, rectangle, text, cage, other };

  Kind kind = Kind::other;    // the last has no shape that we can keep
  std::vector<Point> points;  // along a line or an arrow; the centres of a cage's cells; or else its own centre
  double width = 0;
  double height = 0;
  double angle = 0;  // in degrees, clockwise
  std::string ink;
  double thickness = 0;  // of what is drawn in that ink; 0 for a thin line
  std::string fill;
  std::string text;  // an oval, a rectangle or a cage may have one too
  std::string text_ink;
  double text_size = 0;    // 0 for the usual one
  bool is_on_top = false;  // of the grid's lines
};

}  // namespace satoku
