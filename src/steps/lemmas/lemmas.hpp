// The ways to reason. None knows a rule: each is about an operation of the model, or about groups.
#pragma once

#include "steps/rulebook.hpp"

namespace satoku::steps {

// Singles, locked candidates, subsets, fish, and following equal cells into a house.
void add_group_lemmas(Rulebook& book);

// One clue at a time, tables of one or two, and the definitions of the subjects that have no lemmas of their own.
void add_clue_lemmas(Rulebook& book);

void add_cycle_lemmas(Rulebook& book);

// For a subject that is the one of several others which an index names. False for any other.
bool add_pointer_lemma(Rulebook& book, std::size_t subject);

}  // namespace satoku::steps
