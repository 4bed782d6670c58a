// The .sudoku text that satoku puts into its own SudokuPad links, beside the drawings.
#pragma once

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Requires that the scl data has the key `satoku`.
Puzzle read_carried(const JsonReader& root);

}  // namespace satoku
