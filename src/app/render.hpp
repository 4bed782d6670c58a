// A picture of a puzzle, perhaps with a result drawn over it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"
#include "render/scene/compose.hpp"
#include "steps/path.hpp"

namespace satoku::app {

struct PictureRequest {
  std::string overlay;                 // "solution", "difference", "candidates", "conflict", "fog", or empty
  std::optional<std::string> cycle;    // a cell, as in "r3c4", whose cycle is traced in a solution
  std::optional<std::string> pointer;  // a cell whose psycho pointer is shown in a solution
  std::optional<int> step;             // of the solving path, from 1
  std::optional<std::string> layer;    // whose values stand beside the digits of a solution
};

struct Picture {
  scene::Scene scene;  // it refers to the puzzle
  std::string svg;     // empty if there is nothing to draw
  std::string why_not;
  bool stopped = false;
  std::vector<std::string> warnings;
};

// Of a step, which counts from 0, without their text.
scene::StepMarks step_marks(const steps::Path& path, std::size_t index, const Puzzle& puzzle);

Picture render(const Puzzle& puzzle, const PictureRequest& request, Job& job);

}  // namespace satoku::app
