// From a puzzle, and any results to show on it, to a Scene.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/view.hpp"
#include "queries/candidates.hpp"
#include "render/scene/fog.hpp"
#include "render/scene/scene.hpp"

namespace satoku::scene {

// A step of a solving path, over the candidates before it.
struct StepMarks {
  std::string text;
  std::vector<std::vector<int>> left;  // those candidates, for each cell in reading order
  std::vector<std::size_t> clues;
  Cells houses;                               // the cells of those that it uses
  Cells cells;                                // of which it concludes something
  Cells premises;                             // whose candidates it needs
  Cells chain;                                // that a supposition runs through
  std::vector<std::pair<Cell, int>> removed;  // candidates
  std::vector<std::pair<Cell, int>> placed;

  // What is known by now besides digits. Links, walls, gaps and arrows are pairs of cells in succession.
  std::vector<std::pair<Cell, std::string>> numbers;
  std::string numbers_name;  // "order"
  Cells shaded;
  Cells unshaded;
  std::string shading_name;  // "on the ring"
  Cells links;
  Cells walls;
  Cells gaps;  // with neither
  Cells arrows;

  std::set<Cell> lit;  // under fog: what the player sees by now
};

struct Overlay {
  std::vector<SolutionView> solutions;  // one, or two to compare
  CandidateRows candidates;
  std::vector<LinkCandidates> drawings;
  std::vector<std::size_t> conflict;  // indices of clues
  std::optional<Cell> cycle;          // requires a solution
  std::optional<Cell> pointer;        // requires a solution, and a grid that has the psycho layer
  std::optional<std::size_t> layer;   // of the solution's layers, to write beside its digits
  std::vector<std::size_t> spare;     // indices of clues
  std::optional<StepMarks> step;
  Veil veil = Veil::thin;  // solutions and candidates lift the fog
};

// Requires a puzzle whose clues can be built, and which outlives the Scene. Throws InputError for a faulty figure.
Scene compose(const Puzzle& puzzle, const Overlay& overlay = {});

}  // namespace satoku::scene
