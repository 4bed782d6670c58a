// The readers of whole statements, once the definitions are known. They throw InputError.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "language/own_rules.hpp"

namespace satoku {

// blocks.cpp: consumes a line of clues, or a whole block, from the front of `lines`. Requires a line.
std::vector<Clue> read_statement(std::span<const Statement>& lines, Reading& reading, OwnRules& own_rules);

// draw.cpp: refines the look of what it names. Requires that the clues have been read.
void read_draw_statement(const Statement& statement, const std::string& library, OwnRules& own_rules, Puzzle& puzzle);
void add_figures(OwnRules& own_rules, Puzzle& puzzle);  // once the looks are set

}  // namespace satoku
