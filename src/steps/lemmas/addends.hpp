// Clues and houses that are added up.
#pragma once

#include <string>
#include <vector>

#include "steps/relations/totals.hpp"

namespace satoku::steps {

struct Addend {
  Comparison sum;
  std::size_t source;
  int times = 1;
};

using Addends = std::vector<Addend>;

// Requires that the bounds, times their factors, all point one way.
Comparison added_up(const Addends& addends);

// "box 9 makes 45, while the 10 cage at r7c7 and the 20 cage at r8c7 make 30"
std::string addition_text(const Addends& addends, const Rulebook& book);

}  // namespace satoku::steps
