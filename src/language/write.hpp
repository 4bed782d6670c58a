// The one printer of statements. Whatever makes a clue makes a value, and this spells it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// On one line, or on several for a block. Reading it gives the same clue again. Requires a clue that passes `validate`.
std::string write_clue(const Meaning& puzzle, const Clue& clue);

// For a player: on one line, and without quotes, marks and style. A `require` is quoted only if the puzzle has no
// prose.
std::string quote(const Puzzle& puzzle, const Clue& clue);
std::string quote_operands(const Puzzle& puzzle, const Clue& clue);  // all but the name of the rule

// A line of givens on one layer, and its "r1c1=5 r2c2=3" alone.
std::string write_givens(const Meaning& puzzle, std::span<const Clue> clues);
std::string write_assignments(const Meaning& puzzle, std::span<const Clue> clues);

// The `define` of a rule that allows anything, and its `draw`.
std::vector<Declaration> write_stub(const std::string& name, const std::vector<std::string>& parameters,
                                    const Look& look);

std::string in_quotes(const std::string& text);

// Prose comes from other tools, and none of it may start a line of its own.
std::vector<std::string> prose_lines(std::string prose);

}  // namespace satoku
