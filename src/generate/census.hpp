// Measures a clue's strength by how few random grids obey it. It takes the evaluator alone, so it suits any rule.
#pragma once

#include <vector>

#include "encodings/model/model.hpp"
#include "generate/offer.hpp"
#include "queries/dice.hpp"
#include "queries/job.hpp"

namespace satoku {

// Grids that obey the houses, with any values for the unknowns. Requires that there is such a grid.
std::vector<Assignment> sample_grids(const Puzzle& puzzle, Dice& dice, Job& job);

// For each offer, how many of the grids obey it.
std::vector<int> census(const Puzzle& puzzle, const Offers& offers, const std::vector<Assignment>& grids,
                        const Job& job);

// The grid breaks no house or clue.
bool obeys(const Puzzle& puzzle, const Assignment& grid, const Job& job);

// The offers that hold in `solution` and not in `rival`, if there is a rival.
Offers separating(const Puzzle& puzzle, const Offers& offers, const Assignment& solution, const Assignment* rival,
                  const Job& job);

}  // namespace satoku
