// Built-in rules as functions: the parameters of the clue, and then its cells or any other values.
#pragma once

#include <cstddef>
#include <string>

#include "language/expression/value.hpp"
#include "puzzle/rule.hpp"

namespace satoku {

class Expansion;

bool is_callable(const Rule& rule);  // it holds no other clues
bool takes_arguments(const Rule& rule, std::size_t count);
std::string signature(const Rule& rule);  // "cage([total], cells)"

// These require `takes_arguments`, and throw InputError without a place.
Expr call_rule(Expansion& expansion, const Rule& rule, const Values& arguments);
// Empty if the rule has nothing to say.
std::string finding_of_call(Expansion& expansion, const Rule& rule, const Values& arguments, const Evaluator& solution);

}  // namespace satoku
