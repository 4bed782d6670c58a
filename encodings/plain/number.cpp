#include "encodings/plain/number.hpp"

#include <algorithm>
#include <cstddef>

namespace satoku::plain {
namespace {

// A relation goes through the values of its narrower side, and of the other too if that has at most this many.
constexpr std::size_t max_second_cases = 32;

}  // namespace

Lit Number::defined(int value) {
  if (const auto known = defined_.find(value); known != defined_.end()) return known->second;
  const Lit lit = define_(value);
  return defined_[value] = lit;
}

Lit Number::is(int value) {
  if (!values_.contains(value)) return never;
  if (values_.fixed()) return always;
  return view_ == View::one_hot ? defined(value) : circuit_.all({at_least(value), ~at_least(value + 1)});
}

Lit Number::at_least(int value) {
  const std::size_t rank = values_.rank(value);
  if (rank == 0 || rank == values_.size()) return Lit::constant(rank == 0);
  if (view_ == View::order) return defined(values_[rank]);
  if (ladder_.empty()) build_ladder();
  return ladder_[rank];
}

// At least v means v, or more than v, and never both.
void Number::build_ladder() {
  const Lits exactly = cases();
  ladder_.assign(exactly.size() + 1, never);
  for (std::size_t rank = exactly.size(); rank-- > 0;) {
    ladder_[rank] = circuit_.any({exactly[rank], ladder_[rank + 1]});
    circuit_.add({~exactly[rank], ~ladder_[rank + 1]});
  }
  circuit_.add({ladder_.front()});
}

Lit Number::in(const Domain& set) {
  const Domain inside = values_ & set;
  if (inside.size() == values_.size()) return always;
  Lits ways;
  for (std::size_t first = 0, last = 0; first < inside.size(); first = ++last) {
    if (view_ == View::one_hot) {
      ways.push_back(is(inside[first]));
      continue;
    }
    while (last + 1 < inside.size() && values_.rank(inside[last + 1]) == values_.rank(inside[last]) + 1) ++last;
    ways.push_back(circuit_.all({at_least(inside[first]), ~at_least(inside[last] + 1)}));
  }
  return circuit_.any(ways);
}

Lits Number::cases() {
  Lits lits;
  for (const int value : values_) lits.push_back(is(value));
  return lits;
}

NumberPtr one_hot(Circuit& circuit, const Domain& values, std::function<Lit(int)> is) {
  return std::make_shared<Number>(circuit, values, Number::View::one_hot, std::move(is));
}

NumberPtr ordered(Circuit& circuit, const Domain& values, std::function<Lit(int)> at_least) {
  return std::make_shared<Number>(circuit, values, Number::View::order, std::move(at_least));
}

NumberPtr constant(Circuit& circuit, int value) { return one_hot(circuit, {value}, nullptr); }

NumberPtr zero_or_one(Circuit& circuit, Lit lit) {
  return one_hot(circuit, {0, 1}, [lit](int value) { return value == 1 ? lit : ~lit; });
}

NumberPtr scaled(Circuit& circuit, const NumberPtr& x, int factor, int offset) {
  return ordered(circuit, x->values().affine(factor, offset), [x, factor, offset](int value) {
    const int preimage = (value - offset) / factor;
    return factor > 0 ? x->at_least(preimage) : ~x->at_least(preimage + 1);
  });
}

Lit sum_at_least(Circuit& circuit, Number& a, Number& b, int total) {
  if (a.values().size() > b.values().size()) return sum_at_least(circuit, b, a, total);
  const Lit output = circuit.fresh();
  for (const int v : a.values()) {
    const Lit enough = b.at_least(total - v);
    circuit.add({~a.at_least(v), ~enough, output});     // a >= v and b >= total - v reach it
    circuit.add({a.at_least(v + 1), enough, ~output});  // a <= v and b < total - v do not
  }
  return output;
}

NumberPtr total(Circuit& circuit, std::span<const NumberPtr> addends) {
  if (addends.empty()) return constant(circuit, 0);
  if (addends.size() == 1) return addends.front();
  const NumberPtr a = total(circuit, addends.first(addends.size() / 2));
  const NumberPtr b = total(circuit, addends.subspan(addends.size() / 2));
  return ordered(circuit, a->values().plus(b->values()),
                 [&circuit, a, b](int value) { return sum_at_least(circuit, *a, *b, value); });
}

Lit related(Circuit& circuit, Number& x, Number& y, const Pairs& pairs) {
  std::map<int, std::vector<int>> ys_with;
  std::map<int, std::vector<int>> xs_with;
  for (const auto& [a, b] : pairs) {
    ys_with[a].push_back(b);
    xs_with[b].push_back(a);
  }
  const Lit output = circuit.fresh();
  const auto define_from = [&](Number& side, Number& other, std::map<int, std::vector<int>>& partners) {
    if (side.values().size() > std::max(other.values().size(), max_second_cases)) return;
    Lits outcomes;
    for (const int value : side.values()) outcomes.push_back(other.in(Domain(partners[value])));
    circuit.define_by_cases(output, side.cases(), outcomes);
  };
  define_from(x, y, ys_with);
  define_from(y, x, xs_with);
  return output;
}

}  // namespace satoku::plain
