// A look's words, for one clue.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku {

// With the clue's numbers in place of {}, and its second in place of {2}.
std::string fill_in(std::string pattern, const Puzzle& puzzle, const Clue& clue);

// What the rule's look tells a player of this clue. May be empty.
std::string sentence_of(const Puzzle& puzzle, const Clue& clue);
std::string sentence_of(const Puzzle& puzzle, const Clue& clue, std::string wording);  // in place of the look's

}  // namespace satoku
