// What `explain` is asked to suppose.
#pragma once

#include <variant>

#include "puzzle/drawn_unknowns.hpp"

namespace satoku {

// A cell or an entry of an unknown has this value. A feature is there if it is 1.
struct Hypothesis {
  std::variant<Cell, Feature> subject;
  int value = 0;
};

}  // namespace satoku
