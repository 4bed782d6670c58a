// A weighted sum of subjects that must have one of some totals.
#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "steps/relations/relation.hpp"

namespace satoku::steps {

using Weights = std::map<std::size_t, int>;  // by subject; none is 0

struct Sum {
  Weights weights;
  Domain totals;
};

struct Comparison {
  enum class Sign { at_most = -1, equal, at_least };

  Weights weights;
  int total = 0;
  Sign sign = Sign::equal;

  Comparison times(int factor) const;
  Comparison in_lowest_terms() const;
  Sum as_sum(const Subjects& subjects) const;
  std::string text(const Subjects& subjects) const;        // "r1c1+r1c2=2×r3c3+4"
  std::string expression(const Subjects& subjects) const;  // of the rule language
};

// If the statement is about such a sum of two or more subjects, and its totals are few enough to go through.
std::optional<Sum> sum_in(const Node& statement, const Vocabulary& vocabulary);

// Null if the totals are too many. It knows which subjects a player of `source` takes to differ.
SharedRelation relation_of(const Sum& sum, const Rulebook& book, std::size_t source);

}  // namespace satoku::steps
