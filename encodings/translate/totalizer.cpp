#include "encodings/translate/totalizer.hpp"

#include <algorithm>
#include <span>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

class PartialSum final : public Integer {
 public:
  // Requires `totals` to be among the `reachable` sums of a and b.
  PartialSum(Clauses& cnf, IntegerPtr a, IntegerPtr b, const Domain& reachable, const Domain& totals)
      : Integer(cnf, totals), a_(std::move(a)), b_(std::move(b)) {
    if (a_->domain().size() > b_->domain().size()) std::swap(a_, b_);
    // Ruling out the other sums cannot wait until someone asks.
    require_at_least(always, totals.min());
    require_at_most(always, totals.max());
    for (std::size_t i = 1; i < totals.size(); ++i) {
      if (reachable.rank(totals[i]) > reachable.rank(totals[i - 1]) + 1) at_least(totals[i]);
    }
  }

 private:
  Lit define_at_least(int value) override {
    const Lit threshold = cnf().fresh();
    require_at_least(threshold, value);
    require_at_most(~threshold, domain()[domain().rank(value) - 1]);
    keep_in_order(value, threshold);
    return threshold;
  }

  // a <= v implies b >= total - v. Once that is out of b's reach, lower values of v say nothing new.
  void require_at_least(Lit guard, int total) {
    for (std::size_t rank = a_->domain().rank(total - b_->domain().min()); rank-- > 0;) {
      const int v = a_->domain()[rank];
      cnf().add({~guard, a_->above(v), b_->at_least(total - v)});
      if (total - v > b_->domain().max()) break;
    }
  }

  // a >= v implies b <= total - v.
  void require_at_most(Lit guard, int total) {
    for (std::size_t rank = a_->domain().rank(total - b_->domain().max() + 1); rank < a_->domain().size(); ++rank) {
      const int v = a_->domain()[rank];
      cnf().add({~guard, a_->below(v), b_->at_most(total - v)});
      if (total - v < b_->domain().min()) break;
    }
  }

  IntegerPtr a_;
  IntegerPtr b_;
};

Addend joined(Clauses& cnf, std::span<const Addend> addends) {
  if (addends.size() == 1) return addends[0];
  Addend left = joined(cnf, addends.first(addends.size() / 2));
  Addend right = joined(cnf, addends.subspan(addends.size() / 2));
  Domain values = left.values.plus(right.values);
  return {std::move(values), [&cnf, left = std::move(left), right = std::move(right)](const Domain& totals) {
            const auto useful = [&](const Domain& side, const Domain& other) {
              return side.where(
                  [&](int v) { return std::ranges::any_of(other, [&](int w) { return totals.contains(v + w); }); });
            };
            const IntegerPtr a = left.make(useful(left.values, right.values));
            const IntegerPtr b = right.make(useful(right.values, a->domain()));
            const Domain reachable = a->domain().plus(b->domain());
            return std::make_shared<PartialSum>(cnf, a, b, reachable, reachable & totals);
          }};
}

}  // namespace

Addend Addend::of(const IntegerPtr& x) {
  return {x->domain(), [x](const Domain&) { return x; }};
}

IntegerPtr encode_sum(Clauses& cnf, const std::vector<Addend>& addends, const std::optional<Domain>& totals) {
  const Addend tree = addends.empty() ? Addend::of(constant_integer(cnf, 0)) : joined(cnf, addends);
  const Domain allowed = totals ? tree.values & *totals : tree.values;
  IntegerPtr total = tree.make(allowed);
  cnf.add({total->in(allowed)});  // a lone leaf may have kept its other values
  return total;
}

IntegerPtr encode_count(Clauses& cnf, const Lits& lits, const std::optional<Domain>& totals) {
  std::vector<Addend> addends;
  for (const Lit lit : lits) {
    if (lit != never) addends.push_back(Addend::of(zero_or_one(cnf, lit)));
  }
  return encode_sum(cnf, addends, totals);
}

}  // namespace satoku
