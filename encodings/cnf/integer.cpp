#include "encodings/cnf/integer.hpp"

#include <algorithm>
#include <iterator>

namespace satoku {
namespace {

class OneHot final : public Integer {
 public:
  OneHot(Clauses& cnf, Domain domain, Lits lits) : Integer(cnf, std::move(domain)), lits_(std::move(lits)) {}
  bool is_one_hot() const override { return true; }

 private:
  Lit define_is(int value) override { return lits_[domain().rank(value)]; }

  Lit define_at_least(int value) override {
    if (ladder_.empty()) build_ladder();
    return ladder_[domain().rank(value)];
  }

  // x = v exactly where the ladder turns from true to false (Ansótegui and Manyà, 2004). Its end rungs exist already.
  void build_ladder() {
    const std::size_t size = lits_.size();
    ladder_ = {always, ~lits_.front()};
    while (ladder_.size() < size - 1) ladder_.push_back(cnf().fresh());
    if (size > 2) ladder_.push_back(lits_.back());
    ladder_.push_back(never);
    for (std::size_t rank = 0; rank < size; ++rank) {
      cnf().implies(ladder_[rank + 1], ladder_[rank]);
      cnf().implies(lits_[rank], ladder_[rank]);
      cnf().implies(lits_[rank], ~ladder_[rank + 1]);
      cnf().add({~ladder_[rank], ladder_[rank + 1], lits_[rank]});
    }
  }

  Lits lits_;
  Lits ladder_;
};

class Affine final : public Integer {
 public:
  Affine(Clauses& cnf, IntegerPtr x, int factor, int offset)
      : Integer(cnf, x->domain().affine(factor, offset)), x_(std::move(x)), factor_(factor), offset_(offset) {}
  bool is_one_hot() const override { return x_->is_one_hot(); }

 private:
  int preimage(int value) const { return (value - offset_) / factor_; }
  Lit define_is(int value) override { return x_->is(preimage(value)); }
  Lit define_at_least(int value) override {
    return factor_ > 0 ? x_->at_least(preimage(value)) : x_->at_most(preimage(value));
  }

  IntegerPtr x_;
  int factor_;
  int offset_;
};

}  // namespace

Integer::Integer(Clauses& cnf, Domain domain) : cnf_(cnf), domain_(std::move(domain)) {
  if (domain_.empty()) throw Contradiction();
}

Lit Integer::is(int value) {
  if (!domain_.contains(value)) return never;
  if (domain_.fixed()) return always;
  is_.resize(domain_.size());
  std::optional<Lit>& lit = is_[domain_.rank(value)];
  if (!lit) lit = define_is(value);
  return *lit;
}

Lit Integer::at_least(int value) {
  const std::size_t rank = domain_.rank(value);
  if (rank == 0 || rank == domain_.size()) return Lit::constant(rank == 0);
  at_least_.resize(domain_.size());
  std::optional<Lit>& lit = at_least_[rank];
  if (!lit) {
    lit = define_at_least(domain_[rank]);
    lowest_made_ = std::min(lowest_made_, rank);
    highest_made_ = std::max(highest_made_, rank);
  }
  return *lit;
}

void Integer::keep_in_order(int value, Lit threshold) {
  const auto made = [](const std::optional<Lit>& lit) { return lit.has_value(); };
  const std::size_t rank = domain_.rank(value);
  const auto here = at_least_.begin() + static_cast<std::ptrdiff_t>(rank);
  if (lowest_made_ < rank) cnf_.implies(threshold, **std::find_if(std::reverse_iterator(here), at_least_.rend(), made));
  if (highest_made_ > rank) cnf_.implies(**std::find_if(here, at_least_.end(), made), threshold);
}

Lit Integer::in(const Domain& set) {
  const Domain inside = domain_ & set;
  if (inside.empty() || inside.size() == domain_.size()) return Lit::constant(!inside.empty());
  if (inside.fixed()) return is(inside.min());
  if (!is_one_hot()) return in_by_bounds(inside);
  if (inside.size() + 1 == domain_.size()) return ~is((domain_ - inside).min());
  return inside.min() == domain_.min() ? ~in_by_values(domain_ - inside) : in_by_values(inside);
}

// One literal that is both "one of these values" and "none of the others".
Lit Integer::in_by_values(const Domain& inside) {
  const auto [entry, is_new] = in_.try_emplace(inside.values());
  if (!is_new) return entry->second;
  const Lit lit = entry->second = cnf_.fresh();
  Lits these;
  Lits others;
  for (const int value : domain_) {
    const bool is_inside = inside.contains(value);
    (is_inside ? these : others).push_back(is(value));
    cnf_.implies(is(value), is_inside ? lit : ~lit);
  }
  cnf_.implies_any({lit}, these);
  cnf_.implies_any({~lit}, others);
  return lit;
}

// Within the bounds, and in none of the gaps.
Lit Integer::in_by_bounds(const Domain& inside) {
  Lits conditions{at_least(inside.min()), at_most(inside.max())};
  for (std::size_t i = 1; i < inside.size(); ++i) {
    const bool gap = domain_.rank(inside[i]) > domain_.rank(inside[i - 1]) + 1;
    if (gap) conditions.push_back(cnf_.any({at_most(inside[i - 1]), at_least(inside[i])}));
  }
  return cnf_.all(std::move(conditions));
}

IntegerPtr one_hot(Clauses& cnf, const Domain& domain, const Lits& lits) {
  std::vector<int> values;
  Lits possible;
  for (std::size_t rank = 0; rank < lits.size(); ++rank) {
    if (lits[rank] == never) continue;
    values.push_back(domain[rank]);
    possible.push_back(lits[rank]);
  }
  return std::make_shared<OneHot>(cnf, Domain(values), std::move(possible));
}

IntegerPtr new_one_hot(Clauses& cnf, const Domain& domain) {
  if (domain.fixed()) return one_hot(cnf, domain, {always});
  if (domain.size() == 2) {
    const Lit high = cnf.fresh();
    return one_hot(cnf, domain, {~high, high});
  }
  const Lits lits = cnf.fresh(domain.size());
  cnf.exactly_one(lits);
  return one_hot(cnf, domain, lits);
}

IntegerPtr constant_integer(Clauses& cnf, int value) { return one_hot(cnf, {value}, {always}); }

IntegerPtr zero_or_one(Clauses& cnf, Lit lit) { return one_hot(cnf, {0, 1}, {~lit, lit}); }

IntegerPtr affine(Clauses& cnf, IntegerPtr x, int factor, int offset) {
  if (factor == 1 && offset == 0) return x;
  return std::make_shared<Affine>(cnf, std::move(x), factor, offset);
}

Domain union_of(const Integers& xs) {
  Domain values;
  for (const IntegerPtr& x : xs) {
    if (!values.includes(x->domain())) values = values | x->domain();
  }
  return values;
}

Lits each_is(const Integers& xs, int value) {
  Lits lits;
  lits.reserve(xs.size());
  for (const IntegerPtr& x : xs) lits.push_back(x->is(value));
  return lits;
}

}  // namespace satoku
