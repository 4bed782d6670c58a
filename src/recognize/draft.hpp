// Writes the guesses, and the signs that are left, as .sudoku text for the setter to finish.
#pragma once

#include <string>
#include <vector>

#include "recognize/guesses.hpp"

namespace satoku::recognize {

// Of each warning about recognition. A draft says the same in its own comments.
inline constexpr const char* warning_start = "--recognize: ";

// Gives the puzzle's Recognition its draft, and leaves the signs open. `others` are the drawings that are part of no
// sign. A rule that `added_text` defines gets no stub. Returns the drawings that the stubs' own looks do not show.
Parts compose_draft(const std::vector<Guess>& guesses, const std::vector<const Sign*>& left, int others,
                    const std::string& added_text, Puzzle& puzzle);

// As write_puzzle, but any draft keeps its comments.
std::string write_draft(Puzzle puzzle);

}  // namespace satoku::recognize
