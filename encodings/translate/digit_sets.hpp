// The sum of distinct integers, reasoned about as a setter does: by which digits are there, not by where they are.
//
// "v is present" is a literal, and each set of digits that could fill the cells has a selector. Strength: a digit is
// present or absent as soon as all the remaining sets agree, and a total goes when its last set does.
#pragma once

#include <cstdint>
#include <optional>

#include "encodings/cnf/integer.hpp"

namespace satoku {

// Bit i stands for the ith of some list of values.
using ValueSet = std::uint32_t;

// For each of `values`, whether some x takes it.
Lits presence(Clauses& cnf, const Integers& xs, const Domain& values);

// Under `guard`, the literals of `present` spell one of `sets`. Gives a selector for each set.
Lits select_set(Clauses& cnf, Lit guard, const Lits& present, const std::vector<ValueSet>& sets);

class DigitSets {
 public:
  // Nothing if there would be too many sets.
  static std::optional<DigitSets> of(const Integers& xs);

  Domain totals() const { return Domain(totals_); }

  // Their sum, which must be among `allowed`. Requires that the integers are distinct.
  IntegerPtr encode_total(Clauses& cnf, const Domain& allowed) const;
  // Under `guard`, the sum is among `allowed`. Requires that the guard makes the integers distinct.
  void encode_cage(Clauses& cnf, Lit guard, const Domain& allowed) const;

 private:
  DigitSets with_totals(const Domain& allowed) const;

  Integers xs_;
  Domain values_;
  std::vector<ValueSet> sets_;
  std::vector<int> totals_;  // of each set
};

}  // namespace satoku
