// Keeps the drawings of each setting tool as Artwork. A drawing is no clue, so one that is malformed is no error: it is
// kept as a drawing of no known kind.
#pragma once

#include <string>

#include "formats/canvas.hpp"
#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// As Artwork holds it. One that cannot be read is taken for grey.
std::string colour_in(const JsonReader& colour);

// Makes a clue that is data look as its tool draws it. Without a colour it is invisible.
void give_style(Clue& clue, Form form, const std::string& colour, double width = 0);

// An item of `cages`, `lines`, `arrows`, `overlays` or `underlays`.
void keep_scl_artwork(const std::string& key, const JsonReader& item, const Canvas& canvas, Puzzle& puzzle);

// An item of `line`, `rectangle`, `circle`, `text` or `cage`.
void keep_fpuzzles_artwork(const std::string& key, const JsonReader& item, Puzzle& puzzle);
void keep_fpuzzles_colour(const JsonReader& entry, Cell cell, Puzzle& puzzle);

// A constraint of drawn lines, cages or symbols.
void keep_sudokumaker_artwork(const JsonReader& constraint, const Canvas& canvas, Puzzle& puzzle);

void keep_label(Cell cell, const std::string& label, Puzzle& puzzle);

}  // namespace satoku
