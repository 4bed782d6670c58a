// A puzzle as a .sudoku file, or as a link to play.
#pragma once

#include <string>
#include <vector>

#include "language/file_reader.hpp"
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

// The last check of a file that a setter is to get. Throws SelfCheckFailed unless it says what was meant.
Puzzle read_back(const std::string& text, const Puzzle& meant, const std::string& name, const FileReader& files = {});

}  // namespace satoku::app
