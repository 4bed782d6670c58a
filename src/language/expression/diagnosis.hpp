// Says why an expression is false in a given solution, for `check`.
#pragma once

#include <string>

#include "encodings/model/evaluator.hpp"
#include "language/expression/interpreter.hpp"

namespace satoku {

// "for c = r1c3: `c + 1 < r2c2` compares 5 with 2". Requires that the expression is false there.
std::string why_false(Interpreter& interpreter, const Syntax& node, Frame frame, const Evaluator& solution);

}  // namespace satoku
