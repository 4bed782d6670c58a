// What a player is shown of a puzzle. The picture and the link both draw from this, so they cannot disagree.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

struct Ink {
  std::string_view name;
  std::string_view code;
  std::string_view tint;  // pale enough to lie under a digit
};

enum class Outline { text, outside, cage, line, circles, squares };

// How the clues of one rule on one layer are drawn, where a medium has no customary figure for them.
struct Style {
  std::string name;  // "sum", or "sum on live"
  std::string help;
  Outline form = Outline::text;
  Ink ink;
  std::string sign;          // tells it from other looks of its form; never a letter or a digit
  bool directed = false;     // a line that is read from its first cell
  bool names_layer = false;  // false too where the setter's prose must explain the layer
  bool holds = true;         // false for the calls within an expression, which may be lies
  bool customary = false;    // it may take the usual figure of the built-in rule
};

struct Exhibit {
  Clue clue;
  std::optional<std::size_t> origin;  // the index of the puzzle's clue that it comes from
  std::size_t look = 0;
  std::vector<Cells> figures;  // the cells of each cage or line
  std::string label;           // its numbers, and the sign of its look
  bool needs_words = false;    // the figures alone would lose some of it
};

struct Publication {
  std::vector<Style> looks;
  std::vector<Exhibit> exhibits;
  std::vector<std::string> notes;          // the setter's source, unless the puzzle has prose; never a library's
  std::vector<std::string> left_to_words;  // for a warning: "require on line 7", "include yin-yang"
};

Publication publish(const Puzzle& puzzle);

// The cells of the grid that a clue and its parts name, in their order.
Cells grid_cells(const Clue& clue);

// The orthogonally connected parts, each in reading order.
std::vector<Cells> connected_parts(const Geometry& geometry, const Cells& cells);

bool is_unbroken(const Cells& cells);  // there are several, each a king's move from the last
bool on_grid(const Clue& clue);        // it names no unknown among its cells
Cell before_ray(const Clue& clue);     // where an outside clue is written

std::string_view arrow_glyph(Step step);

// A line's label stands between this cell and the one before, with an arrow if the line is directed.
inline std::size_t labelled_step(const Cells& line) { return line.size() / 2; }
std::string line_label(const Style& look, const Exhibit& exhibit, const Cells& line);

}  // namespace satoku
