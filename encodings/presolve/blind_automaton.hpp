// An automaton that reads the labels of regions, but only to compare them, can read the comparisons instead.
#pragma once

#include <memory>
#include <vector>

#include "encodings/model/automaton.hpp"
#include "encodings/model/node.hpp"

namespace satoku {

// The machine of an `automaton` node, for a word with other symbols at `places`: 0 at the first, and at the others
// whether the label is one of `names` and equals the first label or, if `chained`, the one before it. Null if that does
// not decide whether the word is accepted. This is the subset construction, over the labels that it no longer sees.
std::shared_ptr<const Automaton> blind_to_names(const Node& node, const std::vector<int>& places, bool chained,
                                                const Domain& names);

}  // namespace satoku
