// Phrases for what `check` finds. Each judges one part of a rule, and is empty if that part holds.
#pragma once

#include <string>
#include <vector>

#include "encodings/model/evaluator.hpp"
#include "puzzle/call.hpp"

namespace satoku::rules {

// "orders 2+5 = 7, not 8"
std::string wrong_sum(const std::string& plural, const Terms& values, const Total& total, const Evaluator& grid);

// "digits 3 5 3 repeat 3"
std::string repeated_values(const std::string& plural, const Terms& values, const Evaluator& grid);

// "digits 3 5 3", which is never empty.
std::string listed(const std::string& plural, const Terms& values, const Evaluator& grid);
std::string listed(const Call& call, const Evaluator& grid);  // its own values

// Those that are not empty, with semicolons between them.
std::string joined(const std::vector<std::string>& findings);

}  // namespace satoku::rules
