// How the clues of a rule are shown to a player. The Scene and the generator read this, and never a rule's name.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku {

struct Clue;

enum class Form {
  hidden,   // neither drawn nor mentioned
  words,    // only the rule text says it
  digit,    // the clue's value, in its cell
  cell,     // a mark in each cell
  shading,  // a tint on each cell
  edge,     // a mark on the side that two cells share
  wall,     // a heavy stroke along that side, or around the cells
  corner,   // a mark where four cells meet
  cage,
  line,
  outside,  // a label beyond the border, where its ray enters
};

// A pill lies around a clue's first group, and the other groups are lines that start from it.
enum class Mark { none, circle, square, diamond, arrow, pill };

enum class Chevrons { none, inwards, outwards };

// Whatever is left open is chosen for each puzzle, from the cells of its clues.
struct Look {
  std::optional<Form> form;
  std::string colour;        // "#rrggbb"
  std::optional<Mark> mark;  // in a cell, on an edge or a corner, or at the middle of a line
  double width = 0;          // of a line, in cells. One that has it also keeps its colour exactly.
  bool filled = false;       // marks are solid, and not outlines
  Mark start = Mark::none;   // at the ends of a line
  Mark end = Mark::none;
  std::optional<bool> directed;      // the order of the cells matters
  std::optional<std::string> label;  // {} stands for the clue's numbers, and {2} for its second
  std::string wording;               // a sentence that tells a player the rule; it may hold {} too

  // The same about a path, a loop or regions in the place of a cage, for a clue with its number and for one without.
  // {where} stands for "in each region". If it is empty, the drawing is said to count as a cage.
  std::string of_drawing;
  std::string of_drawing_without_number;

  // What {} stands for in the wording, where the clue's numbers do not say it.
  std::function<std::string(const Clue&, const Geometry&)> detail;
  // Where a rule about the whole grid is drawn.
  std::function<std::vector<Cells>(const Geometry&)> cells;
  bool repeats = false;                // players may expect distinct digits, which the rule does not ask for
  bool closed = false;                 // a line returns to its first cell
  bool together = false;               // marks or tints must show which cells belong to one clue
  bool as_parts = false;               // a block is shown as the clues in it
  Chevrons chevrons = Chevrons::none;  // around a shading

  void change_form(Form other);  // what the look says of the rule's meaning stays
};

// How one clue differs from the look of its rule, as an imported red whisper does.
struct Style {
  Form form = Form::line;
  std::string colour;  // empty, 0 and nothing leave the look as it is
  double width = 0;
  std::optional<std::string> label;

  Look applied_to(Look look) const;
  bool changes(const Look& look) const;  // in a way that a player would see

  friend auto operator<=>(const Style&, const Style&) = default;
};

}  // namespace satoku
