// Deletes clues from a Document, as its setter would.
#pragma once

#include <vector>

#include "formats/sudoku/revision.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

inline bool is_in_typed_grid(const Clue& clue) { return clue.origin == Origin::puzzle && clue.last_line == 0; }

// Requires the puzzle that was read from the document, which may be in parts. Clues of an `include` or of a typed grid
// are left as they are.
void erase_clues(Revision& revision, const Meaning& puzzle, const std::vector<bool>& kept);

}  // namespace satoku
