// Relations that are made of others.
#pragma once

#include <cstddef>
#include <vector>

#include "steps/relations/relation.hpp"

namespace satoku::steps {

SharedRelation every_of(std::vector<SharedRelation> parts, const Rulebook& book);
SharedRelation either_of(std::vector<SharedRelation> ways, const Rulebook& book);

// The fillings of all together. It finds nothing while they are too many to write down.
SharedRelation table_of(const std::vector<SharedRelation>& parts, const Rulebook& book, std::size_t source);

}  // namespace satoku::steps
