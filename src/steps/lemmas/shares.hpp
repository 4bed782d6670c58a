// How little a weighted sum can be: its weights are shared out among houses and cages, and each share has a least.
#pragma once

#include <vector>

#include "steps/relations/totals.hpp"

namespace satoku::steps {

struct Share {
  Comparison least;
  std::size_t group = nothing;  // without one, each of its subjects is at its own end
  Claims premises;
  bool is_exact = false;  // it is a whole house, or cells that are known
};

// Their weights add up to these. Empty if a group cannot be filled. Throws Interrupted.
std::vector<Share> shares_of(const Weights& weights, const Rulebook& book, const Masks& left);

}  // namespace satoku::steps
