// A word that an automaton accepts, over its minimised decision diagram with a variable for each state and none for the
// moves (Abío et al., 2016). A true state forces a true successor, so a true start is a path to the accepting state.
//
// Strength: a state goes when its successors, its predecessors, or the symbols into it or out of it have all gone, and
// a symbol goes with the last state that reads it.
//
// A word that an automaton rejects is one that its complement accepts. Where the complement would be large, the states
// that the word reaches are marked instead, which needs a clause for each move but propagates less.
#pragma once

#include "encodings/cnf/integer.hpp"
#include "encodings/model/automaton.hpp"

namespace satoku {

void encode_accepts(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word);
void encode_rejects(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word);

}  // namespace satoku
