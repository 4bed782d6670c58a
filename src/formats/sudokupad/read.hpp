// Reads what SudokuPad's own format, scl, holds as data.
#pragma once

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

Puzzle read_scl(const JsonReader& root);  // throws InputError

}  // namespace satoku
