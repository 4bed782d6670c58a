// The kinds of relation, and the choice among them.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "steps/relations/relation.hpp"

namespace satoku::steps {

// compounds.cpp: relations that are made of others.

SharedRelation every_of(std::vector<SharedRelation> parts, const Rulebook& book);
SharedRelation either_of(std::vector<SharedRelation> ways, const Rulebook& book);

// The fillings of all together. It finds nothing while they are too many to write down.
SharedRelation table_of(const std::vector<SharedRelation>& parts, const Rulebook& book, std::size_t source);

// tally.cpp: a count of the subjects that have one of some values. Those that differ can have only so many of them.

// Null if the statement is no such count, or none of its subjects differ.
SharedRelation tally_in(const Node& statement, const Rulebook& book, std::size_t source);

// totals.cpp: a weighted sum of subjects that must have one of some totals.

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

// statements.cpp: the relation that reasons best about a statement, chosen by its operations alone.

// Together they say all of a source's conjuncts. What a player takes in at once, such as a thermometer, is one.
std::vector<SharedRelation> relations_of(Rulebook& book, std::size_t source);

// The subject has the value of its own node.
SharedRelation definition_of(const Rulebook& book, std::size_t subject);

// The same for several that read no other variables than these, which have few values between them.
SharedRelation definitions_of(const Rulebook& book, const Ids& variables, const Ids& functions);

}  // namespace satoku::steps
