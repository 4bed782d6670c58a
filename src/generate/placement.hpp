// Where a clue may lie. The form in its rule's declaration tells.
#pragma once

#include <memory>
#include <vector>

#include "encodings/model/model.hpp"
#include "generate/offer.hpp"
#include "queries/dice.hpp"
#include "queries/job.hpp"

namespace satoku {

// One of cell, edge, corner, cage, line and outside. Requires a rule that takes cells.
Form placed_as(const Rule& rule);

// Otherwise its cells are listed in reading order, or as a ray.
bool is_placed_in_order(const Rule& rule);

// A blank on random cells, which may not suit the rule. Requires a rule that takes cells.
Clue place(const std::shared_ptr<const Rule>& rule, const Geometry& geometry, Dice& dice);

// Cages and lines keep clear of their like. Other clues need only a place of their own.
bool clashes(const Clue& clue, const Clue& other);

// Throws InputError, with the reason, unless some placement of the rule makes a clue.
void require_placeable(const std::shared_ptr<const Rule>& rule, const Puzzle& puzzle,
                       const std::vector<Assignment>& sample, Dice& dice, const Job& job);

}  // namespace satoku
