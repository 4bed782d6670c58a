// Results as text for people. Each function returns whole lines.
#pragma once

#include <string>
#include <vector>

#include "puzzle/check.hpp"
#include "puzzle/view.hpp"
#include "queries/solutions.hpp"
#include "report/palette.hpp"

namespace satoku {

// "Title by Author"; empty if the puzzle has neither.
std::string heading_text(const Puzzle& puzzle, const Palette& palette);

// One solution, or two with their differences marked.
std::string solutions_text(const Puzzle& puzzle, const std::vector<SolutionView>& solutions, const Palette& palette);

// Empty for `solved`, where the grid says it all.
std::string verdict_text(const Outcome& outcome, const Palette& palette);

// The verdict and the solutions on one line, for a batch.
std::string outcome_line(const Outcome& outcome, const std::vector<SolutionView>& solutions);

std::string tally_text(const Tally& tally, const Palette& palette);
std::string statistics_text(const Statistics& statistics);

}  // namespace satoku
