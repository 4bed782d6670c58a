// Which picture each rule gets, and what stands in for a rule that has none.
#pragma once

#include <cstddef>
#include <vector>

#include "render/svg/sketch.hpp"

namespace satoku::svg {

// Draws every clue and its legend entry. If some are `stressed`, by their index, the others are faint.
void draw_clues(Sketch& sketch, const std::vector<std::size_t>& stressed);

// The clue as written, on one line and cut short if it is long.
std::string quote(const Puzzle& puzzle, const Clue& clue);

}  // namespace satoku::svg
