// SudokuPad's format does not say which cells take digits, nor which digits. Its regions and its solution show them.
#pragma once

#include <string>
#include <vector>

#include "formats/canvas.hpp"
#include "formats/json_reader.hpp"

namespace satoku {

struct SclBoard {
  Geometry geometry;  // without boxes
  Canvas canvas;
  bool has_proved_grids = false;      // several, and the solution obeys their rows and columns
  std::vector<std::string> warnings;  // how it was read
  std::vector<std::string> doubts;    // what the data does not show, and so stays open
};

// The regions are named on the canvas. Throws InputError if the data shows no board.
SclBoard find_scl_board(const JsonReader& root, const std::vector<Cells>& regions);

}  // namespace satoku
