// The nodes of plain profile 1 that read a whole list. Each is its definition, written in gates.
#pragma once

#include "encodings/model/automaton.hpp"
#include "encodings/plain/number.hpp"

namespace satoku::plain {

void require_at_most_one(Circuit& circuit, const Lits& lits);

Lit has_repeat(Circuit& circuit, const Numbers& xs);
// Forbids a repeat outright. Where there are as many values as numbers, each is also required.
void require_distinct(Circuit& circuit, const Numbers& xs);

// `items` has an entry for each value of the index.
NumberPtr item_at(Circuit& circuit, const Domain& results, const NumberPtr& index, const Numbers& items);
NumberPtr steps_home(Circuit& circuit, const Numbers& images, int start);
Lit is_accepted(Circuit& circuit, const Automaton& automaton, const Numbers& word, const std::stop_token& stop);
// `results` has an entry for each condition, and a last one for when none holds.
NumberPtr first_holding(Circuit& circuit, const Lits& conditions, const std::vector<int>& results);

}  // namespace satoku::plain
