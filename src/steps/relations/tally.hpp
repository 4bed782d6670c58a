// A count of the subjects that have one of some values. Those that differ can have only so many of them.
#pragma once

#include <cstddef>

#include "steps/relations/relation.hpp"

namespace satoku::steps {

// Null if the statement is no such count, or none of its subjects differ.
SharedRelation tally_in(const Node& statement, const Rulebook& book, std::size_t source);

}  // namespace satoku::steps
