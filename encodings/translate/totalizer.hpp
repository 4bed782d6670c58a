// Sums and counts as a balanced tree of order-encoded partial sums (Bailleux and Boufkhad, 2003; Tamura et al., 2009).
//
// A threshold "a + b >= v" is defined when something first asks for it, and asks only for the thresholds of a and b
// that it needs. So "at most 2 of 80" stays linear in size with no special case. Strength: bounds consistent.
#pragma once

#include <functional>

#include "encodings/cnf/integer.hpp"

namespace satoku {

// A leaf of the tree. It is made late, when the tree knows which of its values can reach an allowed total.
struct Addend {
  Domain values;
  std::function<IntegerPtr(const Domain& useful)> make;

  static Addend of(const IntegerPtr& x);
};

// The sum, which must lie in `totals` where they are given.
IntegerPtr encode_sum(Clauses& cnf, const std::vector<Addend>& addends, const std::optional<Domain>& totals = {});

// How many of the literals are true.
IntegerPtr encode_count(Clauses& cnf, const Lits& lits, const std::optional<Domain>& totals = {});

}  // namespace satoku
