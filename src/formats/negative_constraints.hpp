// How the setting tools' negative constraints meet the clues that a user adds to an imported puzzle.
#pragma once

#include <span>

#include "puzzle/puzzle.hpp"

namespace satoku {

// In the setting tool a mark would lift a negative constraint from its edge, but one that was spelt out cannot see it.
// Throws InputError for such a mark among `added`. Imported clues are those without a line.
void refuse_marks_on_bans(const Puzzle& puzzle, std::span<const Clue> added);

}  // namespace satoku
