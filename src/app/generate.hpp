// A new puzzle, from kinds of rule, from a skeleton, or from both.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/solve.hpp"
#include "formats/read.hpp"
#include "generate/generate.hpp"

namespace satoku::app {

struct GenerateRequest {
  std::optional<ReadOptions::File> skeleton;
  int rows = 9;  // of the blank grid that stands in for a skeleton
  int columns = 9;
  ReadOptions reading;
  std::vector<std::string> rules;
  std::optional<ReadOptions::File> grid;  // the intended solution
  Symmetry symmetry = Symmetry::none;
  std::optional<steps::Difficulty> difficulty;
  std::uint64_t seed = 0;
  LayerNames show;
};

struct GenerateResult {
  Verdict verdict;  // unique; none if the fixed clues have no solution; unknown after a stop
  Generated made;   // unless unique, only its puzzle is set, to the skeleton's fixed part
  std::vector<SolutionView> views;
};

// The same request gives the same puzzle. Throws InputError, TooLarge or SelfCheckFailed.
GenerateResult generate(const GenerateRequest& request, Job& job);

}  // namespace satoku::app
