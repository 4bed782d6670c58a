// Counting connected components by vertex elimination (after Rankooh and Rintanen, 2022).
//
// Vertices are removed one at a time, and the neighbours of each are linked wherever both were linked to it. A vertex
// that has no link left when its turn comes is the last of its component. Every literal is a function of the inputs, so
// the count can be compared, guarded and negated like any other term. Size: vertices times treewidth squared.
// Strength: decided once all the inputs are.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

struct Link {
  int from;
  int to;
  Lit present;
};

// The count must lie in `counts`.
IntegerPtr encode_components(Clauses& cnf, const Lits& vertices, const std::vector<Link>& edges, const Domain& counts);

}  // namespace satoku
