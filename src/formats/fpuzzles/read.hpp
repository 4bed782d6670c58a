// Reads the JSON of f-puzzles, with the keys that its user scripts add.
#pragma once

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

Puzzle read_fpuzzles(const JsonReader& root);  // throws InputError

}  // namespace satoku
