// A puzzle as a .sudoku file, or as a link to play.
#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku::app {

struct Conversion {
  std::string text;
  bool stopped = false;  // the link is whole, but holds no solution
  std::vector<std::string> warnings;
};

// Checked by reading it back.
Conversion to_sudoku_file(const Puzzle& puzzle);

// It holds the solution if that is unique. Fog that lifts needs one, so then this throws InputError or Interrupted.
Conversion to_sudokupad_link(const Puzzle& puzzle, Job& job);

}  // namespace satoku::app
