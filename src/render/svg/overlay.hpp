// Results drawn over a puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "queries/candidates.hpp"
#include "render/view.hpp"

namespace satoku::svg {

class Sketch;

struct Overlay {
  std::vector<SolutionView> solutions;  // one, or two to compare
  CandidateRows candidates;
  std::vector<std::size_t> conflict;  // indices of clues
  std::optional<Cell> cycle;          // requires a solution
  std::optional<Cell> pointer;        // requires a solution, and a grid that has the psycho layer
};

// Requires that the clues are drawn, so that it can leave the givens alone.
void draw_overlay(Sketch& sketch, const Overlay& overlay);

}  // namespace satoku::svg
