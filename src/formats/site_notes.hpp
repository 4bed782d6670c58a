// What f-puzzles and SudokuPad keep beside the rules: title, author, rule text, a solution and looks.
#pragma once

#include <string>

#include "formats/canvas.hpp"
#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// All require that the puzzle has its geometry.

// The members of the object that are known to be no rule.
void read_notes(const JsonReader& object, const Canvas& canvas, Puzzle& puzzle);

// A cage's label. False unless it is `name: text` with a name that is known to be no rule.
bool read_cage_note(const std::string& label, const Canvas& canvas, Puzzle& puzzle);

}  // namespace satoku
