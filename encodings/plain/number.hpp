// The integers of plain profile 1. One view of each is defined directly, and the other from it, as literals are needed.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "encodings/model/domain.hpp"
#include "encodings/plain/circuit.hpp"

namespace satoku::plain {

class Number {
 public:
  enum class View { one_hot, order };

  // `define(v)` is "the number is v", or "at least v", for a v of `values`.
  Number(Circuit& circuit, Domain values, View view, std::function<Lit(int)> define)
      : circuit_(circuit), values_(std::move(values)), view_(view), define_(std::move(define)) {}

  const Domain& values() const { return values_; }
  View view() const { return view_; }

  Lit is(int value);
  Lit at_least(int value);
  Lit in(const Domain& set);
  Lits cases();  // `is` of each value

 private:
  Lit defined(int value);
  void build_ladder();

  Circuit& circuit_;
  Domain values_;
  View view_;
  std::function<Lit(int)> define_;
  std::map<int, Lit> defined_;
  Lits ladder_;  // by rank: the order view of a one-hot number
};

using NumberPtr = std::shared_ptr<Number>;
using Numbers = std::vector<NumberPtr>;

NumberPtr one_hot(Circuit& circuit, const Domain& values, std::function<Lit(int)> is);
NumberPtr ordered(Circuit& circuit, const Domain& values, std::function<Lit(int)> at_least);
NumberPtr constant(Circuit& circuit, int value);
NumberPtr zero_or_one(Circuit& circuit, Lit lit);
NumberPtr scaled(Circuit& circuit, const NumberPtr& x, int factor, int offset = 0);

// a + b >= total
Lit sum_at_least(Circuit& circuit, Number& a, Number& b, int total);
// A balanced tree of such thresholds: a totalizer (Bailleux and Boufkhad, 2003).
NumberPtr total(Circuit& circuit, std::span<const NumberPtr> addends);

// The values of x and y are one of these pairs.
using Pairs = std::vector<std::pair<int, int>>;
Lit related(Circuit& circuit, Number& x, Number& y, const Pairs& pairs);

}  // namespace satoku::plain
