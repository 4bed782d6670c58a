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

// The same for several that read no other variables than these, which have few values between them.
SharedRelation definitions_of(const Rulebook& book, const Ids& variables, const Ids& functions);

}  // namespace satoku::steps
