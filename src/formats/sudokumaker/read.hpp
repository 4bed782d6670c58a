// Reads the JSON of SudokuMaker's links and saved files.
#pragma once

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Rules that it cannot read are left open as unsupported. Throws InputError for malformed data.
Puzzle read_sudokumaker(const JsonReader& root);

}  // namespace satoku
