// The kinds of clue that a setter allows, and random clues of them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "generate/offer.hpp"
#include "queries/dice.hpp"
#include "queries/job.hpp"

namespace satoku {

using Lengths = std::pair<int, int>;  // the fewest cells, and the most

struct ClueKind {
  std::shared_ptr<const Rule> rule;
  std::shared_ptr<const Layer> layer;
  std::optional<Lengths> lengths;  // of a line, a cage or the sight of an outside clue
};

// Each once, from texts such as "thermo, cage on row-cycle". Throws InputError.
std::vector<ClueKind> kinds_named(const std::vector<std::string>& names, std::optional<Lengths> lengths,
                                  const Puzzle& puzzle);

// Up to so many different blanks that suit, in the order in which chance found them. Few places are all found.
Offers random_blanks(const std::vector<ClueKind>& kinds, const Geometry& geometry, std::size_t most,
                     const std::function<bool(const Clue&)>& suits, Dice& dice, const Job& job);

// As `fillings`, but none where the cells do not suit the rule.
Offers any_fillings(const Puzzle& puzzle, const Offer& blank, std::span<const Assignment> grids, Dice& dice,
                    const Job& job);

}  // namespace satoku
