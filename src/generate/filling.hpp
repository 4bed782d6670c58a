// Finds values for the open arguments of a clue, whatever its rule.
#pragma once

#include <span>

#include "encodings/model/model.hpp"
#include "generate/offer.hpp"
#include "queries/dice.hpp"
#include "queries/job.hpp"

namespace satoku {

// The blank with various values, chosen so that some are likely to hold in each of the first `grids`. None plainly
// fails, and no two say the same. Throws InputError if the rule refuses every one.
Offers fillings(const Puzzle& puzzle, const Offer& blank, std::span<const Assignment> grids, Dice& dice,
                const Job& job);

}  // namespace satoku
