// `draw NAME as FORM ...`, which gives a look to a rule, a defined list of cells or an unknown. It changes no solution.
#pragma once

#include <string>

#include "language/own_rules.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Refines the look of what it names. Requires that the clues have been read. Throws InputError.
void read_draw_statement(const Statement& statement, const std::string& library, OwnRules& own_rules, Puzzle& puzzle);

void add_figures(OwnRules& own_rules, Puzzle& puzzle);  // once the looks are set

}  // namespace satoku
