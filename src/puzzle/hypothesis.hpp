// What `explain` is asked to suppose.
#pragma once

#include <functional>
#include <string>

#include "puzzle/board.hpp"

namespace satoku {

struct Hypothesis {
  std::function<Expr(Board&)> statement;  // may throw InputError
  std::string words;                      // they can follow "this solution has": "r3c4=5", "rat avoiding r1c1"
};

}  // namespace satoku
