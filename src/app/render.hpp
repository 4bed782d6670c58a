// A picture of a puzzle, perhaps with a result drawn over it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku::app {

struct PictureRequest {
  std::string overlay;                 // "solution", "difference", "candidates", "conflict", "fog", or empty
  std::optional<std::string> cycle;    // a cell, as in "r3c4", whose cycle is traced in a solution
  std::optional<std::string> pointer;  // a cell whose psycho pointer is shown in a solution
  std::optional<int> step;             // of the solving path, from 1
};

struct Picture {
  std::string svg;  // empty if there is nothing to draw
  std::string why_not;
  bool stopped = false;
  std::vector<std::string> warnings;
};

Picture render(const Puzzle& puzzle, const PictureRequest& request, Job& job);

}  // namespace satoku::app
