// Connected components by vertex elimination (after Rankooh and Rintanen, 2022).
//
// Vertices are removed one at a time, and the neighbours of each are linked wherever both were linked to it. A vertex
// that has no link left when its turn comes is the last of its component, and a vertex is joined to a later one just
// where it is linked to a neighbour that is. Every literal is a function of the inputs, so it can be compared, guarded
// and negated like any other. Size: vertices times treewidth squared, and treewidth for each pair that is asked about.
// Strength: decided once all the inputs are.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "encodings/cnf/integer.hpp"
#include "encodings/translate/elimination.hpp"

namespace satoku {

class Components {
 public:
  Components(Clauses& cnf, Lits vertices, const std::vector<Link>& edges);

  IntegerPtr count(const Domain& counts);  // it must lie in `counts`
  Lit joined(int a, int b);

 private:
  Clauses& cnf_;
  Lits vertices_;
  std::vector<Removal> order_;
  std::vector<std::size_t> turn_;          // of each vertex
  std::vector<std::map<int, Lit>> links_;  // of each vertex, when its turn comes
  std::map<std::pair<int, int>, Lit> joined_;
};

}  // namespace satoku
