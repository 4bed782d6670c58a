// What a command takes besides its puzzle, in the puzzle's own words. The readers throw InputError.
#pragma once

#include <string>

#include "puzzle/hypothesis.hpp"

namespace satoku {

Cell read_cell_argument(const std::string& argument, const Meaning& puzzle);  // one of the grid

// For `explain`: any expression, or a short form: "r3c4=5", "shaded[r1c1]=1", a link as in "rat[r1c1,r1c2]=1", or a
// visit as in "rat[r1c1]=0".
Hypothesis read_hypothesis(const std::string& argument, const Meaning& puzzle);

Cells read_cells_argument(const std::string& argument, const Puzzle& puzzle);  // likewise, with runs

// "thermo, cage on row-cycle", as clues that have only a rule and a layer. Throws InputError.
std::vector<Clue> read_rules_argument(const std::string& argument, const Puzzle& puzzle);

}  // namespace satoku
