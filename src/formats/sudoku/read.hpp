// Reads a .sudoku file. A plain grid is the special case that has no other line.
#pragma once

#include <span>

#include "language/file_reader.hpp"
#include "language/line.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// An addition is a further file, with clues, unknowns and definitions but no grid. All files share their names. Both
// throw InputError.
Puzzle read_sudoku(std::span<const Line> lines, std::span<const Lines> additions = {}, const FileReader& files = {});
void add_sudoku(std::span<const Lines> additions, Puzzle& imported, const FileReader& files);

}  // namespace satoku
