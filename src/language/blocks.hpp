// Reads clues that hold other clues: blocks up to their `end`, and prefixes such as `not`.
#pragma once

#include <span>
#include <vector>

#include "language/own_rules.hpp"
#include "language/statement.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Consumes a line of clues, or a whole block, from the front of `lines`. Requires a line. Throws InputError.
std::vector<Clue> read_statement(std::span<const Statement>& lines, Reading& reading, OwnRules& own_rules);

}  // namespace satoku
