// The puzzle as it would be with some guesses.
#pragma once

#include <vector>

#include "recognize/guesses.hpp"

namespace satoku::recognize {

using Suspects = std::vector<Guess*>;

Suspects standing(std::vector<Guess>& guesses);  // those that have clues to add

// Each guess is a file of its own, so that a place names it. Throws InputError.
Puzzle with_guesses(Puzzle puzzle, const Suspects& guesses);

}  // namespace satoku::recognize
