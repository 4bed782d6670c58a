// Adds givens to a unique puzzle until a person can solve it.
#pragma once

#include "generate/symmetry.hpp"
#include "steps/effort.hpp"

namespace satoku {

// Givens with which the path stays within the difficulty, and of which none can go. Throws InputError or Interrupted.
Offers easing_givens(const Puzzle& puzzle, const Assignment& solution, steps::Difficulty difficulty, Symmetry symmetry,
                     Dice& dice, Job& job);

}  // namespace satoku
