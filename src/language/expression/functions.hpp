// The built-in functions and constants. Each is declared once; the Program and `satoku rules` read that.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "language/expression/value.hpp"
#include "puzzle/rule.hpp"

namespace satoku {

class Expansion;

struct Function {
  std::string name;                     // "row_of"
  std::vector<std::string> parameters;  // none for a constant
  std::string help;
  std::function<Value(Expansion&, const Values&)> apply;  // may throw InputError, which needs no place
};

const std::vector<Function>& all_functions();

// Null if there is none. `name` may have - for _.
const Function* find_function(const std::string& name, std::size_t arguments);

// By their names, such as xs and cells.
bool is_list_parameter(const std::string& name);

// "look-and-say" gives "look_and_say".
std::string function_name(std::string name);

// "first(n, xs)", or "grid"
std::string signature(const std::string& name, const std::vector<std::string>& parameters);

// The parts of all_functions(), a file each.
std::vector<Function> reducing_functions();
std::vector<Function> list_functions();
std::vector<Function> geometry_functions();
std::vector<Function> network_functions();

// rule_calls.cpp: built-in rules as functions, of the parameters of the clue and then its cells or any other values.
bool is_callable(const Rule& rule);  // it holds no other clues
bool takes_arguments(const Rule& rule, std::size_t count);
std::string signature(const Rule& rule);  // "cage([total], cells)"

// These require `takes_arguments`, and throw InputError without a place.
Expr call_rule(Expansion& expansion, const Rule& rule, const Values& arguments);
// Empty if the rule has nothing to say.
std::string finding_of_call(Expansion& expansion, const Rule& rule, const Values& arguments, const Evaluator& solution);

}  // namespace satoku
