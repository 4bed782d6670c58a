// A SudokuPad link to play a puzzle. It shows the puzzle's Scene, as the picture does.
#pragma once

#include <string>
#include <vector>

#include "puzzle/view.hpp"

namespace satoku {

struct PlayableLink {
  std::string url;
  std::vector<std::string> described;  // the rules with a clue that only a drawing or the rule text holds
};

// The solution may be empty, or only a grid. Throws InputError for a puzzle that cannot be played in SudokuPad.
PlayableLink make_link(const Puzzle& puzzle, const SolutionView& solution);

}  // namespace satoku
