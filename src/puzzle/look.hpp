// How the clues of a rule are shown to a player. The Scene and the generator read this, and never a rule's name.
#pragma once

#include <optional>
#include <string>

namespace satoku {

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

enum class Mark { none, circle, square, diamond, arrow };

// Whatever is left open is chosen for each puzzle, from the cells of its clues.
struct Look {
  std::optional<Form> form;
  std::string colour;        // "#rrggbb"
  std::optional<Mark> mark;  // in a cell, or on an edge or a corner
  bool filled = false;       // marks are solid, and not outlines
  Mark start = Mark::none;   // at the ends of a line
  Mark end = Mark::none;
  std::optional<bool> directed;      // the order of a line's cells matters
  std::optional<std::string> label;  // {} stands for the clue's numbers
  std::string wording;               // a sentence that tells a player the rule
};

}  // namespace satoku
