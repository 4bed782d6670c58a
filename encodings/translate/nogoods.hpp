// A short word whose decision diagram is nearly a tree, without variables for the states: each way to leave the diagram
// is a clause. "These four are not all equal" takes one for each value.
//
// Strength: a symbol that leads nowhere goes once all the others are known.
#pragma once

#include "encodings/cnf/integer.hpp"
#include "encodings/model/automaton.hpp"

namespace satoku {

// The automaton accepts the word. False, with nothing added, unless this is smaller than encode_accepts.
bool encode_nogoods(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word);

}  // namespace satoku
