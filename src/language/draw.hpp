// `draw NAME as FORM ...`, which gives a look to a rule, a defined list of cells or an unknown. It changes no solution.
#pragma once

#include <span>

#include "language/own_rules.hpp"
#include "language/sources.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Sets the looks, and gives the puzzle its figures. Requires that its clues have been read. Throws InputError.
void read_draw_statements(std::span<const Sources::Entry> entries, OwnRules& own_rules, Puzzle& puzzle);

}  // namespace satoku
