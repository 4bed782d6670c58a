// A SudokuPad link to play a puzzle. It shows the puzzle's Scene, as the picture does.
#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

struct PlayableLink {
  std::string url;
  std::vector<std::string> described;  // the rules with a clue that only a drawing or the rule text holds
};

// `solution` is the rows of the grid, or empty.
PlayableLink make_link(const Puzzle& puzzle, const std::vector<std::vector<int>>& solution);

}  // namespace satoku
