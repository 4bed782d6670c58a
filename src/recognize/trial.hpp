// The puzzle as it would be with some guesses.
#pragma once

#include <vector>

#include "recognize/guesses.hpp"

namespace satoku::recognize {

using Suspects = std::vector<Guess*>;

Suspects standing(std::vector<Guess>& guesses);  // those that have clues to add

// Their clues come last, in order.
Puzzle with_guesses(Puzzle puzzle, const Suspects& guesses);

}  // namespace satoku::recognize
