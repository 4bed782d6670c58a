// Indexing, a literal at a time: where the index is i, "result = v" is "item i = v", and likewise for "result >= v".
// Only the literals in use are made, so "the target is 8" costs two clauses an item whatever the other digits are.
//
// Strength: once the index is known, each literal follows its item's. Before that, an index goes when its item
// contradicts the result, and a literal is set when all the items agree on it.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

// Requires an item for each value of the index's domain. The result must lie in `results`.
IntegerPtr encode_element(Clauses& cnf, Integer& index, const Integers& items, const Domain& results);

}  // namespace satoku
