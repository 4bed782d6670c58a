// A solution, or the clues that conflict.
#pragma once

#include <optional>
#include <string>

#include "app/solve.hpp"
#include "queries/explain.hpp"

namespace satoku::app {

struct Explained {
  Explanation explanation;
  std::vector<SolutionView> views;
  std::string hypothesis;              // in our words, or empty
  Verdict verdict = Verdict::unknown;  // on the puzzle without the hypothesis
};

// With a hypothesis such as "r3c4=5", only the solutions that meet it count.
Explained explain(const Puzzle& puzzle, const std::optional<std::string>& hypothesis, const LayerNames& show, Job& job);

}  // namespace satoku::app
