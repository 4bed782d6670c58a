// Sets of clues, quoted with their places: the results of check, explain and minimize.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "puzzle/check.hpp"
#include "queries/explain.hpp"
#include "queries/minimize.hpp"
#include "report/json.hpp"
#include "report/palette.hpp"

namespace satoku {

std::vector<std::size_t> dropped_clues(ClueSet kept);

Json clues_json(const Puzzle& puzzle, const std::vector<std::size_t>& clues);
std::string clues_text(const Puzzle& puzzle, const std::vector<std::size_t>& clues, const Palette& palette);

Json broken_json(const Puzzle& puzzle, const std::vector<BrokenClue>& broken);
std::string check_text(const Puzzle& puzzle, const std::vector<BrokenClue>& broken, const Palette& palette);

// For a grid with `unfilled` values that breaks nothing so far.
Json partial_json(const Puzzle& puzzle, const Assignment& grid);
std::string partial_text(const Puzzle& puzzle, const Assignment& grid, const Palette& palette);

// `hypothesis` is "r3c4=5", or empty. Leaves out the solution, if there is one.
std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation, const std::string& hypothesis,
                             const Palette& palette);

std::string redundancy_text(const Puzzle& puzzle, const Redundancy& redundancy, const Palette& palette);

}  // namespace satoku
