// A puzzle as the f-puzzles data that a SudokuPad link carries.
#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

struct Playable {
  std::string json;
  std::vector<std::string> described;  // the rules with a clue that only a drawing or the rule text holds
};

// Throws InputError for a grid that the format cannot hold.
void require_playable(const Geometry& geometry);

// Requires such a grid. `solution` is its rows, or empty.
Playable make_playable(const Puzzle& puzzle, const std::vector<std::vector<int>>& solution);

}  // namespace satoku
