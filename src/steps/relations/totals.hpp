// A weighted sum of subjects that must have one of some totals.
#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "steps/relations/relation.hpp"

namespace satoku::steps {

struct Sum {
  std::map<std::size_t, int> weights;  // by subject; none is 0
  Domain totals;
};

// If the statement is about such a sum of two or more subjects, and its totals are few enough to go through.
std::optional<Sum> sum_in(const Node& statement, const Vocabulary& vocabulary);

// "r1c1+r1c2=2×r3c3+4", or the same as an expression of the rule language.
std::string equation_text(const std::map<std::size_t, int>& weights, int total, const Subjects& subjects,
                          bool is_expression = false);

// Null if the totals are too many. It knows which subjects a player of `source` takes to differ.
SharedRelation relation_of(const Sum& sum, const Rulebook& book, std::size_t source);

}  // namespace satoku::steps
