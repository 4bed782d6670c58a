// Every built-in rule and layer.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/rule.hpp"

namespace satoku {

// Rules that the reference lists under one heading.
struct RuleFamily {
  std::string heading;
  std::vector<std::shared_ptr<const Rule>> rules;
};

const std::vector<RuleFamily>& rule_families();
const std::vector<std::shared_ptr<const Rule>>& all_rules();    // family by family
const std::vector<std::shared_ptr<const Layer>>& all_layers();  // `digit` first

// Null if there is none of that name.
std::shared_ptr<const Rule> find_rule(std::string_view name);
std::shared_ptr<const Rule> find_rule(const Meaning& puzzle, std::string_view name);  // the setter's before ours
std::shared_ptr<const Layer> find_layer(std::string_view name);

// The rules that other code makes clues of: for a digit in a grid, and for several clues that count as one.
std::shared_ptr<const Rule> given_rule();
std::shared_ptr<const Rule> all_of_rule();

// "cage [TOTAL] CELLS"
std::string usage(const Rule& rule);

}  // namespace satoku
