// What a command takes besides its puzzle, in the puzzle's own words.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku {

Cell read_cell_argument(const std::string& argument, const Puzzle& puzzle);  // one of the grid; throws InputError

}  // namespace satoku
