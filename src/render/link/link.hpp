// A SudokuPad link to play a puzzle. It shows the puzzle's Scene, as the picture does.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

struct PlayableLink {
  std::string url;
  std::vector<std::string> described;  // the rules with a clue that only a drawing or the rule text holds
};

// `solution` is the rows of the grid, or empty, and the `doubled` cells hold a second digit in it. Throws InputError
// for a puzzle that cannot be played in SudokuPad.
PlayableLink make_link(const Puzzle& puzzle, const std::vector<std::vector<int>>& solution,
                       const std::set<Cell>& doubled = {});

}  // namespace satoku
