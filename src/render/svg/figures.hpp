// The community's ways to draw a clue. Each is false, and draws nothing, if its cells do not suit it or it has no room.
#pragma once

#include <string>
#include <string_view>

#include "render/svg/sketch.hpp"

namespace satoku::svg {

inline constexpr std::string_view psycho_pink = "#e0308c";

// A clue, all of whose cells are on the grid.
struct Subject {
  const Clue& clue;
  Cells cells;
  std::string_view colour;
  std::string_view sign;  // from the table of pictures
  std::string numbers;    // the clue's own, as the file spells them
  std::string layer;      // the layer's mark; empty for the digits, or where the prose explains the layer
};

using Figure = bool (*)(Sketch&, const Subject&);

// cell_figures.cpp
bool given_digit(Sketch& sketch, const Subject& subject);
bool shaded_cells(Sketch& sketch, const Subject& subject);
bool cloned_cells(Sketch& sketch, const Subject& subject);
bool discs(Sketch& sketch, const Subject& subject);
bool squares(Sketch& sketch, const Subject& subject);
bool rings(Sketch& sketch, const Subject& subject);
bool fortress(Sketch& sketch, const Subject& subject);
bool dashed_cage(Sketch& sketch, const Subject& subject);
bool quadruple_circle(Sketch& sketch, const Subject& subject);
bool kropki_dot(Sketch& sketch, const Subject& subject);
bool edge_letter(Sketch& sketch, const Subject& subject);
bool inequality(Sketch& sketch, const Subject& subject);
bool outside_number(Sketch& sketch, const Subject& subject);
bool windows(Sketch& sketch, const Subject& subject);
void hollow_mark(Sketch& sketch, Cell cell, const Style& look, const std::string& label);

// line_figures.cpp
bool plain_line(Sketch& sketch, const Subject& subject);
bool closed_line(Sketch& sketch, const Subject& subject);
bool thermometer(Sketch& sketch, const Subject& subject);
bool circled_line(Sketch& sketch, const Subject& subject);
bool diamond_line(Sketch& sketch, const Subject& subject);
bool sum_arrow(Sketch& sketch, const Subject& subject);
bool pill_arrows(Sketch& sketch, const Subject& subject);
bool main_diagonal(Sketch& sketch, const Subject& subject);
bool labelled_line(Sketch& sketch, const Cells& cells, Ink ink, const std::string& label);

}  // namespace satoku::svg
