// Spells a whole puzzle as a .sudoku file.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku {

// What the reader warned of comes first, as comments. Throws InputError for regions that no file can have.
std::string write_puzzle(const Puzzle& puzzle);

// "unknown shaded[cell] in 0..1"
std::string write_unknown(const Unknown& unknown);

// They have the same grid, unknowns, definitions and clues, and as much open, and so the same solutions. Prose is not
// compared.
bool same_statements(const Puzzle& a, const Puzzle& b);

}  // namespace satoku
