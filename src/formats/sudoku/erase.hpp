// Deletes clues from the text of a .sudoku file, as its setter would: the comments, order and layout stay.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// In UTF-8. Requires the puzzle that was read from `text`, and that every included clue is kept. `blank` replaces a
// digit of a typed grid. What is left can read differently, as a grid does with a blank of the wrong kind: check it.
std::string erase_clues(std::u32string_view text, const Puzzle& puzzle, const std::vector<bool>& kept, char blank);

// The comment of each line that has one, on a line of its own.
std::string comments_of(std::u32string_view text);

}  // namespace satoku
