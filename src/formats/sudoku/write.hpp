// Spells a whole puzzle as a .sudoku file, or a part of one.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// What the reader warned of comes first, as comments. Throws InputError for regions that no file can have.
std::string write_puzzle(const Puzzle& puzzle);

// "unknown shaded[cell] in 0..1"
std::string write_unknown(const Unknown& unknown);

// They have the same grid, unknowns, definitions and clues, and as much open, and so the same solutions. Prose is not
// compared.
bool same_statements(const Puzzle& a, const Puzzle& b);

// write_board.cpp: the parts of a board, for a new file or for a change to one. No text ends in a line break.

// A number or a dot for each cell, and spaces for a hole, in columns of one width.
std::string write_rows(const Geometry& geometry, int largest, const std::function<std::optional<int>(Cell)>& entry);
std::string write_layout(const Geometry& geometry);  // the number of each cell's box

// Requires reading order. Three or more in a row are a run.
std::string write_runs(const Cells& cells);

// `size`, and `grids` if there are several, with their values.
std::vector<std::pair<std::string, std::string>> size_headers(const Geometry& geometry);

}  // namespace satoku
