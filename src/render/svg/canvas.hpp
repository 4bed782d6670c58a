// SVG elements on stacked planes. All text passes through here, so the document is well formed whatever it holds.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku::svg {

inline constexpr double cell_side = 64;
inline constexpr std::string_view black = "#111";

// In pixels from the grid's top left corner.
struct Spot {
  double x = 0;
  double y = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
};

Spot centre(Cell cell);
Spot heading(Spot from, Spot to);  // of length 1, or 0 if they coincide

struct Area {
  Spot low;
  Spot high;

  static Area around(Spot middle, double width, double height);
  bool meets(const Area& other) const;
};

// From the bottom up.
enum class Plane { shading, lines, shapes, grid, cages, overlay, marks, labels };

struct Pen {
  std::string_view colour = "none";
  double width = 0;
  std::string_view fill = "none";
  std::string_view dashes;
};

struct Font {
  double size = 14;
  std::string_view colour = black;
  std::string_view anchor = "middle";
  bool bold = false;
  bool halo = false;  // a white rim, for text that lies on lines
};

// An estimate from above, since the viewer chooses the typeface.
double text_width(std::string_view text, double size);

// Breaks at line ends, between words, and within a word that is too long.
std::vector<std::string> break_lines(std::string_view text, double size, double width);

class Canvas {
 public:
  void path(Plane plane, std::string_view data, const Pen& pen);
  void line(Plane plane, const std::vector<Spot>& spots, const Pen& pen);
  void arrowhead(Plane plane, Spot from, Spot tip, double length, const Pen& pen);
  void circle(Plane plane, Spot middle, double radius, const Pen& pen);
  void rectangle(Plane plane, const Area& area, const Pen& pen);
  void text(Plane plane, Spot spot, std::string_view words, const Font& font);  // centred on `spot.y`
  void shade(Cell cell, std::string_view colour);  // translucent, so that two shadings both show

  // The border of the cells, `inset` pixels within them.
  void outline(Plane plane, const Cells& cells, double inset, const Pen& pen);

  void fade(bool faded) { faded_ = faded; }  // applies to what is drawn next

  std::string document(const Area& page, std::string_view title) const;

 private:
  std::string paint(const Pen& pen) const;

  std::map<Plane, std::string> planes_;
  bool faded_ = false;
};

}  // namespace satoku::svg
