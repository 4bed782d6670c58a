// The clues that a puzzle has as data, seen as signs.
#pragma once

#include <vector>

#include "recognize/signs.hpp"

namespace satoku::recognize {

// A setting tool may draw a clue beside the data that states it, and we may draw one that the legend spells out. Those
// signs are taken away, and their drawings returned.
Parts remove_pictures_of_clues(const Puzzle& puzzle, const std::vector<Clue>& spelt, std::vector<Sign>& signs);

// The same for walls without a colour that only trace all the borders of the boxes, or all the lines within them.
Parts remove_pictures_of_board(const Geometry& board, std::vector<Sign>& signs);

}  // namespace satoku::recognize
