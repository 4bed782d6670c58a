// The readers of the setting tools' JSON, each in its tool's folder. All throw InputError for malformed data, and leave
// open, as unsupported, the rules that they cannot read.
#pragma once

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

Puzzle read_fpuzzles(const JsonReader& root);     // with the keys that its user scripts add
Puzzle read_sudokumaker(const JsonReader& root);  // a link or a saved file
Puzzle read_scl(const JsonReader& root);          // what SudokuPad's own format holds as data

// The .sudoku text that satoku puts into its own SudokuPad links, beside the drawings. Requires the key `satoku`.
Puzzle read_carried(const JsonReader& root);

}  // namespace satoku
