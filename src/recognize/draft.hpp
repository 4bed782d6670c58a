// Gives the puzzle the clues that stand for its drawings, with the remarks that a setter needs to finish it.
#pragma once

#include <vector>

#include "recognize/guesses.hpp"

namespace satoku::recognize {

// In both, a rule that the puzzle defines by now takes the place of ours.
void add_guesses(const std::vector<Guess>& guesses, Puzzle& puzzle);

// The signs of each look become clues of a rule that allows anything, and stay open. `others` are the drawings that are
// part of no sign. Returns the drawings that the stubs' own looks do not show.
Parts add_stubs(const std::vector<const Sign*>& left, int others, Puzzle& puzzle);

}  // namespace satoku::recognize
