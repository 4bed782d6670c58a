// Indexing: the index's value guards an equality between that item and the result.
//
// Strength: domain consistent once the index is known. Before that, an index goes when its item is known to differ from
// the result, and a result goes when no item can take it.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

// Requires an item for each value of the index's domain. The result must lie in `results`.
IntegerPtr encode_element(Clauses& cnf, Integer& index, const Integers& items, const Domain& results);

}  // namespace satoku
