// A puzzle as plain shapes in board coordinates. Every decision about its look is made by now: the SVG and link writers
// only serialise this, so they cannot disagree.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "puzzle/colour.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku::scene {

using satoku::centre;
using satoku::Point;

inline constexpr const char* black = "#111111";
inline constexpr const char* white = "#ffffff";
inline constexpr const char* alarm_red = "#d32f2f";
inline constexpr const char* pencil_blue = "#1d5fd0";
inline constexpr const char* highlight = "#ffd600";
inline constexpr std::array region_tints{"#ef5350", "#42a5f5", "#fdd835", "#66bb6a", "#ab47bc",
                                         "#ff9800", "#26c6da", "#8d6e63", "#9e9e9e"};

// A colour is "#rrggbb" or "#rrggbbaa", or empty for none.
struct Pen {
  std::string colour;
  double width = 0;
  std::string fill;
};

// With round ends and joints. A closed one repeats its first point.
struct Polyline {
  std::vector<Point> points;
  Pen pen;
  bool dashed = false;  // what thick fog leaves of an Outline
};

// A rectangle, or with round ends a circle or a pill.
struct Box {
  Point centre;
  double width = 0;
  double height = 0;
  Pen pen;
  bool rounded = false;
  double angle = 0;  // in degrees, clockwise
};

// One line, centred on `at.y`.
struct Text {
  Point at;
  std::string text;
  double size = 0;
  std::string colour;
  bool from_left = false;  // it starts at `at.x`, or else is centred on it
  bool halo = false;       // a white rim, for text that lies on lines
  double angle = 0;        // in degrees, clockwise
};

// A dashed outline, `inset` within the border of the cells.
struct Outline {
  Cells cells;
  double inset = 0;
  Pen pen;
};

// From the bottom up. A player's own digits come on top.
enum class Plane { shading, lines, shapes, grid, cages, overlay, marks, labels, fog };

struct Shape {
  std::variant<Polyline, Box, Text, Outline> figure;
  Plane plane = Plane::marks;
  std::optional<std::size_t> exhibit;  // the index of what it shows; nothing for the grid, the overlay and the fog
};

// A clue as a player meets it: a whole clue of the puzzle, a part of an `all-of`, a call in an expression, or a figure.
struct Exhibit {
  const Clue* clue = nullptr;         // null unless it holds in every solution; it belongs to the puzzle
  std::optional<std::size_t> origin;  // the index of the puzzle's clue that it comes from
  // It has the usual figure of its built-in rule, in the usual place. Any program that knows the rule draws the same.
  bool customary = false;
};

// A paragraph of the rule text that the looks add to the setter's prose.
struct LegendEntry {
  std::string key;  // the mark as it stands on the board, if it is text
  std::string colour;
  std::string text;
  std::string name;  // how the clues look, in words: "Green lines"; may be empty
};

struct Scene {
  std::string title;
  std::string author;
  std::string prose;
  Point low;  // the bounds of all shapes
  Point high;
  std::vector<Shape> shapes;  // plane by plane
  std::vector<Exhibit> exhibits;
  std::vector<LegendEntry> legend;
  std::vector<std::string> left_to_words;  // for a warning to the setter: "require on line 7", "include yin-yang"
};

}  // namespace satoku::scene
