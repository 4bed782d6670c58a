// Tells the words around a grid from a rule that is misspelt or out of place, which must never be skipped.
#pragma once

#include <string>

#include "language/line.hpp"

namespace satoku {

bool names_cell(const Line& line);

// It has words, and is no header, clue or whole grid. It may still be a row of letters.
bool may_be_title(const Line& line);

// Throws InputError if the words come close to the name of a rule or of a variant, or may state one. `place` is that of
// the words.
void refuse_rule_in_title(const Line& line, const Place& place, const std::string& words);

}  // namespace satoku
