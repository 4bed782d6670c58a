// A negative rule, such as all-kropki-given, reads which marks the puzzle has. So its marks cannot be added one by one:
// the grid is chosen first, and then gets all that it earns.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "encodings/model/model.hpp"
#include "generate/offer.hpp"
#include "queries/dice.hpp"
#include "queries/job.hpp"

namespace satoku {

// The clues that a fixed clue would read: the fillings of the holes, and those of these kinds on any edge.
Offers possible_marks(const Puzzle& fixed, const std::vector<Offers>& holes,
                      const std::vector<std::shared_ptr<const Rule>>& kinds, const Job& job);

// A random solution of the fixed clues together with any of the marks, if there is one.
std::optional<Assignment> markable_grid(const Puzzle& fixed, const Offers& marks, Dice& dice, Job& job);

// The marks that are true of the grid, less those that the fixed clues can do without.
Offers earned_marks(const Puzzle& fixed, const Offers& marks, const Assignment& grid, Dice& dice, const Job& job);

}  // namespace satoku
