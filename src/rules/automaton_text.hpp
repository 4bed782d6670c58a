// An automaton as a clue spells it: "start 0; accept 1; 0: 1..4>0 5|7>1; 1: />0".
// States are numbers from 0. `5|7>1` moves to state 1 on a 5 or a 7, and `/>0` moves to state 0 between two groups of
// cells. There may be several start states, and several moves on one value.
#pragma once

#include <memory>
#include <string>

#include "encodings/model/automaton.hpp"

namespace satoku {

// The symbol that an automaton reads between two groups of cells. No text can name it as a value.
inline constexpr int group_separator = -10'000;

std::string spell_automaton(const Automaton& automaton);

// Throws InputError. Equal texts share one automaton.
std::shared_ptr<const Automaton> parse_automaton(const std::string& text);

}  // namespace satoku
