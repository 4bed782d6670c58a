// Spells a clue as in a .sudoku file: on one line, or on several for a block.
#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// Reading it gives the same clue again. Requires a clue that passes `validate`.
std::string write_clue(const Meaning& puzzle, const Clue& clue);

std::string in_quotes(const std::string& text);

// Prose comes from other tools, and none of it may start a line of its own.
std::vector<std::string> prose_lines(std::string prose);

}  // namespace satoku
