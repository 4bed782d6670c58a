#include "encodings/model/sequences.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>

#include "encodings/model/expressions.hpp"
#include "encodings/model/lexicographic.hpp"
#include "encodings/model/model.hpp"

namespace satoku {
namespace {

bool keeps_all(const Selected& list) { return std::ranges::all_of(list.kept, &Expr::is_true); }

// Entry i counts the kept items before item i, and a last entry counts them all.
Terms kept_before(const Selected& list) {
  Terms counts{0};
  for (const Expr kept : list.kept) counts.push_back(tabulate(counts.back(), kept.term(), std::plus<>()));
  return counts;
}

Exprs kept_with_value(const Selected& list, int value) {
  Exprs matches;
  for (std::size_t i = 0; i < list.items.size(); ++i) matches.push_back(list.kept[i] && list.items[i] == value);
  return matches;
}

int remainder_rounding_down(int dividend, int divisor) { return (dividend % divisor + divisor) % divisor; }

}  // namespace

Domain values_among(const Terms& terms) {
  Domain values;
  for (const Term term : terms) values = values | term.domain();
  return values;
}

std::optional<Domain> declared_values(const Terms& terms) {
  const auto is_declared = [](Term term) { return term.is_constant() || term.node().op == Op::variable; };
  return std::ranges::all_of(terms, is_declared) ? std::optional(values_among(terms)) : std::nullopt;
}

Packed pack(const Selected& list) {
  if (keeps_all(list)) return {list.items, static_cast<int>(list.items.size())};
  const Terms before = kept_before(list);
  Packed packed{.length = before.back()};
  for (int place = 0; place < std::ssize(list.items); ++place) {
    // As many items come before the one for this place as leave the count at or below it.
    const Term source = count(each(Terms(before.begin() + 1, before.end()), [&](Term n) { return n <= place; }));
    packed.items.push_back(element(source, list.items, 0));
  }
  return packed;
}

Expr lists_equal(const Selected& a, const Selected& b) {
  const Terms before_a = kept_before(a);
  const Terms before_b = kept_before(b);
  Exprs parts{before_a.back() == before_b.back()};
  for (std::size_t i = 0; i < a.items.size(); ++i) {
    for (std::size_t j = 0; j < b.items.size(); ++j) {
      const Expr aligned = all_of({a.kept[i], b.kept[j], before_a[i] == before_b[j]});
      if (!aligned.is_false()) parts.push_back(implies(aligned, a.items[i] == b.items[j]));
    }
  }
  return all_of(parts);
}

Expr lists_less(const Selected& a, const Selected& b) {
  if (keeps_all(a) && keeps_all(b)) return lexicographically_less(a.items, b.items);
  // Padding with a value below all the others puts a list before its extensions.
  const int padding = (values_among(a.items) | values_among(b.items)).min() - 1;
  const auto padded = [&](const Selected& list) {
    auto [items, length] = pack(list);
    for (int i = 0; i < std::ssize(items); ++i) items[i] = if_then_else(length > i, items[i], padding);
    items.resize(std::max(a.items.size(), b.items.size()), padding);
    return items;
  };
  const Terms right = padded(b);
  return lexicographically_less(padded(a), right);
}

Expr distinct(const Selected& list) {
  if (keeps_all(list)) return distinct(list.items);
  const Domain values = values_among(list.items);
  const Terms counts = each(values, [&](int value) { return count(kept_with_value(list, value)); });
  const Expr holds = all_of(each(counts, [](Term times) { return times <= 1; }));
  // The pigeonhole principle, both ways. It also tells presolve how large a region can be.
  if (!holds.term().is_constant() && list.items.size() > values.size()) {
    const Term different = count(each(counts, [](Term times) { return times >= 1; }));
    holds.term().node().model->imply(holds, count(list.kept) == different);
  }
  return holds;
}

Expr occurs(const Selected& list, int value) { return any_of(kept_with_value(list, value)); }

Term count_distinct(const Selected& list) {
  return count(each(values_among(list.items), [&](int value) { return occurs(list, value); }));
}

Term leading(const Exprs& conditions) {
  Expr unbroken = true;
  return count(each(conditions, [&](Expr condition) { return unbroken = unbroken && condition; }));
}

Selected run_sums(const Terms& terms, const Exprs& conditions) {
  Selected runs;
  Term so_far = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const Term extended = so_far + terms[i];
    runs.items.push_back(extended);
    runs.kept.push_back(i + 1 < terms.size() ? conditions[i] && !conditions[i + 1] : conditions[i]);
    so_far = if_then_else(conditions[i], extended, 0);
  }
  return runs;
}

Expr in_first_appearance_order(const Selected& labels, const Domain& names) {
  Exprs parts;
  for (std::size_t name = 1; name < names.size(); ++name) {
    const Exprs previous = kept_with_value(labels, names[name - 1]);
    const Exprs current = kept_with_value(labels, names[name]);
    Expr previous_seen = false;
    for (std::size_t i = 0; i < current.size(); ++i) {
      parts.push_back(implies(current[i], previous_seen));
      previous_seen = previous_seen || previous[i];
    }
  }
  return all_of(parts);
}

Term product(const Terms& terms) { return std::accumulate(terms.begin(), terms.end(), Term(1), std::multiplies<>()); }

Term absolute(Term x) {
  return tabulate(x, [](int value) { return std::abs(value); });
}

Term floor_divide(Term dividend, Term divisor) {
  return tabulate(dividend, divisor, [](int a, int b) { return b == 0 ? 0 : (a - remainder_rounding_down(a, b)) / b; });
}

Term floor_modulo(Term dividend, Term divisor) {
  return tabulate(dividend, divisor, [](int a, int b) { return b == 0 ? 0 : remainder_rounding_down(a, b); });
}

}  // namespace satoku
