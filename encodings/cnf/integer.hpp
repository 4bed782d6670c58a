// An integer in CNF. It has two views, "x = v" (one-hot) and "x >= v" (order), and each literal is made when it is
// first asked for. Outside the domain the literals are constants, which absorbs the boundary cases of every encoding.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "encodings/cnf/clauses.hpp"
#include "encodings/model/domain.hpp"

namespace satoku {

class Integer {
 public:
  Integer(const Integer&) = delete;
  Integer& operator=(const Integer&) = delete;
  virtual ~Integer() = default;

  const Domain& domain() const { return domain_; }
  virtual bool is_one_hot() const { return false; }  // which view comes for free

  Lit is(int value);
  Lit at_least(int value);
  Lit above(int value) { return at_least(value + 1); }
  Lit at_most(int value) { return ~above(value); }
  Lit below(int value) { return ~at_least(value); }
  Lit in(const Domain& set);

 protected:
  // Throws Contradiction for an empty domain.
  Integer(Clauses& cnf, Domain domain);

  Clauses& cnf() const { return cnf_; }
  // Chains a new threshold to its nearest neighbours. That is implied, but lets a bound travel directly.
  void keep_in_order(int value, Lit threshold);

  // Each is called at most once a value, and never where the answer is a constant.
  virtual Lit define_is(int value) { return cnf_.all({at_least(value), at_most(value)}); }
  virtual Lit define_at_least(int value) = 0;

 private:
  Lit in_by_values(const Domain& inside);
  Lit in_by_bounds(const Domain& inside);

  Clauses& cnf_;
  Domain domain_;
  std::vector<std::optional<Lit>> is_;
  std::vector<std::optional<Lit>> at_least_;
  // The ranks between which thresholds exist, so that nobody searches a wide domain for a neighbour in vain.
  std::size_t lowest_made_ = domain_.size();
  std::size_t highest_made_ = 0;
  std::map<std::vector<int>, Lit> in_;
};

using IntegerPtr = std::shared_ptr<Integer>;
using Integers = std::vector<IntegerPtr>;

// Over a literal for each value, of which the caller makes exactly one true.
IntegerPtr one_hot(Clauses& cnf, const Domain& domain, const Lits& lits);
IntegerPtr new_one_hot(Clauses& cnf, const Domain& domain);
IntegerPtr constant_integer(Clauses& cnf, int value);
IntegerPtr zero_or_one(Clauses& cnf, Lit lit);
// factor * x + offset, which needs no clause. Requires a factor other than 0.
IntegerPtr affine(Clauses& cnf, IntegerPtr x, int factor, int offset);

Domain union_of(const Integers& xs);
// "x = value" for each x.
Lits each_is(const Integers& xs, int value);

}  // namespace satoku
