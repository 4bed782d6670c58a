// A switch for each clue, and perhaps for each house, so that one model stands for the puzzle with any of them deleted.
//
// The switches are 0/1 helpers that follow the puzzle's own variables. Each guards its statement, so presolve
// derives nothing from that one. A house that is off lets its digits repeat, and is otherwise still there: a rule about
// boxes, such as region-sum, means what it did.
#pragma once

#include <cstddef>
#include <vector>

#include "puzzle/board.hpp"

namespace satoku {

// The number of the puzzle's own variables. The switch of clue i is the variable at `first_switch + i`, and
// those of Geometry::houses follow.
std::size_t first_switch(const Board& board);

// The clue's switch is on, or the board has no switches. A rule that reads the puzzle's other clues must ask this.
// Requires an element of `Puzzle::clues`, not a part of one.
Expr is_present(const Board& board, const Clue& clue);

// For each clue, whether its statement depends on a switch. Beside such a clue, deleting another can lose solutions.
std::vector<bool> clues_reading_others(Board& board);

}  // namespace satoku
