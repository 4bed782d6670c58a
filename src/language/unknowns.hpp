// Declarations of unknowns and helpers, and the names of their entries in clues.
#pragma once

#include <optional>

#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// `unknown A X[12] Y[2,9] shaded[cell] in 0..1`, `unknown rat is path`, or the same with `helper`. Requires
// a declaration, and that the puzzle has its geometry. Throws InputError.
void read_declaration(Scanner scanner, Meaning& puzzle);

// The sheet of the unknown whose name is next. If there is none, it reads nothing and gives 0.
int read_unknown_name(Scanner& scanner, const Meaning& puzzle);

// What follows the '[' after that name. Throws InputError.
Cell read_subscript(Scanner& scanner, const Meaning& puzzle, int sheet);

// One cell for r1c2, A, X[3], Y[2,5] or shaded[r1c2], and every entry for a bare X. Nothing if none of these is next.
// Throws InputError for a cell or an entry that the puzzle does not have.
std::optional<Cells> read_named_cells(Scanner& scanner, const Meaning& puzzle);
std::optional<Cell> read_one_cell(Scanner& scanner, const Meaning& puzzle);  // reads nothing unless they are one

// The sheet of a path, a loop or regions, if its bare name is next.
std::optional<int> read_drawing(Scanner& scanner, const Meaning& puzzle);

}  // namespace satoku
