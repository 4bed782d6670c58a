// Lists whose length depends on the solution, and the other derived functions, against brute force.
#include "encodings/model/sequences.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness.hpp"

namespace satoku {
namespace {

const Space four_values{Domainlist(4, {-1, 0, 2})};

// Those of the chosen variables that are not 0.
Selected nonzero(const Terms& x, const Ints& indices) {
  const Terms items = pick(x, indices);
  return {items, each(items, [](Term item) { return item != 0; })};
}

Ints nonzero(const Ints& v, const Ints& indices) {
  Ints items = pick(v, indices);
  std::erase(items, 0);
  return items;
}

TEST(Sequences, Pack) {
  expect_term(
      four_values,
      [](const Terms& x) {
        const auto [items, length] = pack(nonzero(x, {0, 1, 2, 3}));
        return items[1] + 4 * length;
      },
      [](const Ints& v) {
        const Ints items = nonzero(v, {0, 1, 2, 3});
        return (items.size() > 1 ? items[1] : 0) + 4 * static_cast<int>(items.size());
      });
}

TEST(Sequences, Comparison) {
  const Ints left{0, 1, 2};
  const Ints right{3, 0};
  expect_statement(
      four_values, [&](const Terms& x) { return lists_equal(nonzero(x, left), nonzero(x, right)); },
      [&](const Ints& v) { return nonzero(v, left) == nonzero(v, right); });
  expect_statement(
      four_values, [&](const Terms& x) { return lists_less(nonzero(x, left), nonzero(x, right)); },
      [&](const Ints& v) { return nonzero(v, left) < nonzero(v, right); });
}

TEST(Sequences, Distinctness) {
  const Ints all{0, 1, 2, 3};
  const auto kinds = [&](const Ints& v) { return static_cast<int>(Domain(nonzero(v, all)).size()); };
  expect_statement(
      four_values, [&](const Terms& x) { return distinct(nonzero(x, all)); },
      [&](const Ints& v) { return no_repeats(nonzero(v, all)); });
  expect_term(
      four_values, [&](const Terms& x) { return count_distinct(nonzero(x, all)); }, kinds);
}

// Where an item is kept for certain the builders take short cuts, and the more so where all are.
TEST(Sequences, ItemsThatAreAlwaysKept) {
  for_seeds(12, [](Dice& dice) {
    Space space{Domainlist(4)};
    for (Domain& domain : space.domains) domain = dice.one_in(3) ? Domain{0, 1, 2} : Domain{1, 2};
    const Ints left = dice.rolls(dice.roll(1, 3), 0, 3);
    const Ints right = dice.rolls(dice.roll(1, 3), 0, 3);
    expect_statement(
        space, [&](const Terms& x) { return lists_less(nonzero(x, left), nonzero(x, right)); },
        [&](const Ints& v) { return nonzero(v, left) < nonzero(v, right); });
  });
  expect_statement(
      {{{1, 2}, {0, 1, 2}, {0, 2}}},
      [](const Terms& x) {
        return distinct(nonzero(x, {0, 1, 2}));
      },
      [](const Ints& v) {
        return no_repeats(nonzero(v, {0, 1, 2}));
      });
}

TEST(Sequences, Runs) {
  const Ints all{0, 1, 2, 3};
  expect_term(
      four_values, [&](const Terms& x) { return leading(nonzero(x, all).kept); },
      [](const Ints& v) { return static_cast<int>(std::ranges::find(v, 0) - v.begin()); });
  expect_statement(
      four_values,
      [&](const Terms& x) {
        return lists_equal(run_sums(x, nonzero(x, all).kept), {{1, 2}, {true, true}});
      },
      [](const Ints& v) {
        return v == Ints{-1, 2, 0, 2} || v == Ints{2, -1, 0, 2};
      });
}

TEST(Sequences, FirstAppearanceOrder) {
  const auto in_order = [](const Terms& x) { return in_first_appearance_order({x, Exprs(5, true)}, {1, 2, 3}); };
  expect_statement({Domainlist(5, {1, 2, 3})}, in_order, [](const Ints& v) {
    int highest = 0;
    return std::ranges::all_of(
        v, [&](int label) { return label <= std::exchange(highest, std::max(highest, label)) + 1; });
  });
}

TEST(Sequences, Arithmetic) {
  const Space space{{Domain::range(-5, 5), Domain::range(-3, 3)}};
  const auto quotient = [](const Ints& v) { return v[1] == 0 ? 0 : static_cast<int>(std::floor(1.0 * v[0] / v[1])); };
  expect_term(
      space, [](const Terms& x) { return floor_divide(x[0], x[1]); }, quotient);
  expect_term(
      space, [](const Terms& x) { return floor_modulo(x[0], x[1]); },
      [&](const Ints& v) { return v[1] == 0 ? 0 : v[0] - quotient(v) * v[1]; });
  expect_term(
      four_values, [](const Terms& x) { return absolute(product(x) - 1); },
      [](const Ints& v) { return std::abs(v[0] * v[1] * v[2] * v[3] - 1); });
}

}  // namespace
}  // namespace satoku
