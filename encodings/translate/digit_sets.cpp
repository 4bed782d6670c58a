#include "encodings/translate/digit_sets.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// Every group of nine digits fits (126 sets), and three cells of sixteen (560).
constexpr std::size_t max_digit_sets = 600;

bool few_enough_subsets(std::size_t values, std::size_t size) {
  std::size_t subsets = 1;
  for (std::size_t i = 0; i < std::min(size, values - size); ++i) {
    subsets = subsets * (values - i) / (i + 1);
    if (subsets > max_digit_sets) return false;
  }
  return true;
}

// The next larger number with as many bits set (Gosper's hack).
ValueSet next_subset(ValueSet set) {
  const ValueSet carried = set + (set & -set);
  return carried | ((set ^ carried) >> (std::countr_zero(set) + 2));
}

}  // namespace

Lits presence(Clauses& cnf, const Integers& xs, const Domain& values) {
  return each(values, [&](int value) { return cnf.any(each_is(xs, value)); });
}

Lits select_set(Clauses& cnf, Lit guard, const Lits& present, const std::vector<ValueSet>& sets) {
  Lits selectors = sets.size() == 1 ? Lits{guard} : cnf.fresh(sets.size());
  cnf.implies_any({guard}, selectors);
  for (std::size_t bit = 0; bit < present.size(); ++bit) {
    Lits with;
    Lits without;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const bool has = (sets[i] >> bit & 1U) != 0;
      (has ? with : without).push_back(selectors[i]);
      cnf.implies(selectors[i], has ? present[bit] : ~present[bit]);
    }
    cnf.implies_any({guard, present[bit]}, with);
    cnf.implies_any({guard, ~present[bit]}, without);
  }
  return selectors;
}

std::optional<DigitSets> DigitSets::of(const Integers& xs) {
  DigitSets result;
  result.xs_ = xs;
  const Domain& values = result.values_ = union_of(xs);
  if (values.size() >= std::numeric_limits<ValueSet>::digits - 1 || xs.empty()) return std::nullopt;
  if (values.size() < xs.size()) return result;
  if (!few_enough_subsets(values.size(), xs.size())) return std::nullopt;

  const std::vector<ValueSet> candidates = each(xs, [&](const IntegerPtr& x) {
    ValueSet set = 0;
    for (const int value : x->domain()) set |= 1U << values.rank(value);
    return set;
  });
  for (ValueSet set = (1U << xs.size()) - 1; set >> values.size() == 0; set = next_subset(set)) {
    if (std::ranges::any_of(candidates, [&](ValueSet own) { return (own & set) == 0; })) continue;
    std::int64_t total = 0;
    for (ValueSet rest = set; rest != 0; rest &= rest - 1) total += values[std::countr_zero(rest)];
    result.sets_.push_back(set);
    result.totals_.push_back(checked_value(total));
  }
  return result;
}

DigitSets DigitSets::with_totals(const Domain& allowed) const {
  DigitSets kept;
  for (std::size_t i = 0; i < sets_.size(); ++i) {
    if (!allowed.contains(totals_[i])) continue;
    kept.sets_.push_back(sets_[i]);
    kept.totals_.push_back(totals_[i]);
  }
  return kept;
}

IntegerPtr DigitSets::encode_total(Clauses& cnf, const Domain& allowed) const {
  const DigitSets kept = with_totals(allowed);
  const Lits selectors = select_set(cnf, always, presence(cnf, xs_, values_), kept.sets_);
  IntegerPtr total = new_one_hot(cnf, kept.totals());
  for (const int value : total->domain()) {
    Lits ways;
    for (std::size_t i = 0; i < selectors.size(); ++i) {
      if (kept.totals_[i] != value) continue;
      ways.push_back(selectors[i]);
      cnf.implies(selectors[i], total->is(value));
    }
    if (!total->domain().fixed()) cnf.implies_any({total->is(value)}, ways);
  }
  return total;
}

void DigitSets::encode_cage(Clauses& cnf, Lit guard, const Domain& allowed) const {
  select_set(cnf, guard, presence(cnf, xs_, values_), with_totals(allowed).sets_);
}

}  // namespace satoku
