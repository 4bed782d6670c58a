// The relation that reasons best about a statement, chosen by its operations alone.
#pragma once

#include <cstddef>
#include <vector>

#include "steps/relations/relation.hpp"

namespace satoku::steps {

// Together they say all of a source's conjuncts. What a player takes in at once, such as a thermometer, is one.
std::vector<SharedRelation> relations_of(Rulebook& book, std::size_t source);

// The subject has the value of its own node.
SharedRelation definition_of(const Rulebook& book, std::size_t subject);

// All of these hold. It narrows only if few fillings are left, or few sets of values, and then names them.
SharedRelation table_of(const std::vector<SharedRelation>& relations, const Rulebook& book, std::size_t source);

}  // namespace satoku::steps
