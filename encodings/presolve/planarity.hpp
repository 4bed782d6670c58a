// In a planar graph, a way within one colour cannot cross a way within another. So two connected colours never
// alternate around a face: on a grid, no 2x2 square is a checkerboard, and each colour meets the border in one stretch.
// Solvers of yin-yang puzzles start from these two lemmas, and resolution is slow to find them.
#pragma once

#include "encodings/presolve/colourings.hpp"

namespace satoku {

// Statements that every solution satisfies.
Exprs colours_do_not_cross(const Colouring& colouring);

}  // namespace satoku
