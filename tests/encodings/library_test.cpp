// What the library promises apart from its solutions: domains, numbering, sharing, determinism, limits and stopping.
#include <gtest/gtest.h>

#include <algorithm>

#include "encodings/cnf/numbering.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"
#include "encodings/model/evaluator.hpp"
#include "harness.hpp"

namespace satoku {
namespace {

Terms declare_digits(Model& model, int size) {
  return each(Ints(size), [&](int) { return model.variable(Domain::range(1, size)); });
}

TEST(Domain, IsASortedSet) {
  EXPECT_EQ((Domain{3, -1, 3, 0}).values(), (Ints{-1, 0, 3}));
  EXPECT_EQ(Domain::range(-1, 1).values(), (Ints{-1, 0, 1}));
  EXPECT_TRUE(Domain::range(1, 0).empty());
  EXPECT_EQ((Domain{-1, 4}).affine(-2, 1).values(), (Ints{-7, 3}));
}

TEST(Domain, AgreesWithPlainLists) {
  for_seeds(200, [](Dice& dice) {
    const int reach = dice.one_in(2) ? 2 : 60;  // dense and sparse sets are added differently
    const Ints as = dice.rolls(dice.roll(0, 6), -reach, reach);
    const Ints bs = dice.rolls(dice.roll(0, 6), -reach, reach);
    const Domain a(as);
    const Domain b(bs);
    Ints sums;
    for (const int x : as) {
      for (const int y : bs) sums.push_back(x + y);
    }
    EXPECT_EQ(a.plus(b), Domain(sums));
    EXPECT_EQ(a.intersects(b), !(a & b).empty());
    EXPECT_EQ(a.includes(b), (b - a).empty());
    for (int v = -reach - 1; v <= reach + 1; ++v) {
      const bool in_a = std::ranges::count(as, v) > 0;
      const bool in_b = std::ranges::count(bs, v) > 0;
      EXPECT_EQ(a.contains(v), in_a);
      EXPECT_EQ((a & b).contains(v), in_a && in_b);
      EXPECT_EQ((a | b).contains(v), in_a || in_b);
      EXPECT_EQ((a - b).contains(v), in_a && !in_b);
      EXPECT_EQ(a.rank(v), static_cast<std::size_t>(std::ranges::count_if(a, [&](int x) { return x < v; })));
    }
  });
}

TEST(Numbering, FollowsTheDeclarationsWhateverPresolveFinds) {
  Model model;
  const Term x = model.variable({-1, 2, 5});
  const Term y = model.variable({2, 5}, Role::helper);
  model.require(x > y);
  const std::vector<Lits> clauses = clauses_of(encode(model));
  const Numbering numbering(model);
  EXPECT_EQ(numbering.size(), 5);
  EXPECT_EQ(numbering.literal(0, 5), Lit::positive(3));
  EXPECT_EQ(numbering.literal(1, 2), Lit::positive(4));
  EXPECT_EQ(numbering.literal(0, 0), never);
  for (const int unit : {-1, -2, 3, 4, -5}) EXPECT_EQ(std::ranges::count(clauses, Lits{Lit::from_dimacs(unit)}), 1);
  EXPECT_EQ(numbering.blocking_clause({5, 2}), Lits{~Lit::positive(3)});

  model.require(false);
  EXPECT_EQ(encode(model).variables(), 5);
}

TEST(Numbering, DecodesOnlyOneValueEach) {
  Model model;
  declare_digits(model, 2);
  const Numbering numbering(model);
  EXPECT_EQ(numbering.decode({false, false, true, true, false}), (Ints{2, 1}));
  EXPECT_FALSE(numbering.decode({false, true, true, false, false}));
  EXPECT_FALSE(numbering.decode({false, false, false, true, true}));
  EXPECT_FALSE(numbering.decode({false, false, true, true}));
}

TEST(Evaluator, RefusesAnAssignmentThatDoesNotFit) {
  Model model;
  declare_digits(model, 2);
  EXPECT_THROW(Evaluator(model, {1}), std::logic_error);
  EXPECT_THROW(Evaluator(model, {1, 3}), std::logic_error);
}

TEST(Sharing, EqualSubexpressionsAreOneNode) {
  Model model;
  const Terms x = declare_digits(model, 4);
  const auto same = [](Expr a, Expr b) { return a.term().key() == b.term().key(); };
  EXPECT_EQ((x[0] + x[1] + x[2]).key(), sum({x[2], x[0], x[1]}).key());
  EXPECT_EQ((x[0] + x[1] - x[1]).key(), x[0].key());
  EXPECT_EQ((x[0] * x[1]).key(), (x[1] * x[0]).key());
  EXPECT_EQ(maximum({x[0], x[1], x[0]}).key(), maximum({x[1], x[0]}).key());
  EXPECT_TRUE(same(x[0] + 1 == x[1], x[1] - 1 == x[0]));
  EXPECT_TRUE(same(x[0] + x[1] == 5, 6 - x[0] == x[1] + 1));
  EXPECT_TRUE(same(x[0] > 2, !(x[0] <= 2)));
  EXPECT_TRUE(same(distinct({x[0], x[1], x[2]}), distinct({x[2], x[1], x[0]})));
  EXPECT_FALSE(same(x[0] < x[1], x[1] < x[0]));

  const auto only = [&](int symbol) {
    const std::vector<Automaton::State> states{{{{symbol, 0}}, true, true}};
    return accepts(std::make_shared<const Automaton>(states), x);
  };
  EXPECT_TRUE(same(only(1), only(1)));
  EXPECT_FALSE(same(only(1), only(2)));
}

TEST(Encode, GivesTheSameFormulaEveryTime) {
  const auto state = [](Model& model) {
    const Terms x = declare_digits(model, 7);
    model.require(distinct(x) && x[0] + x[1] + x[2] == 12);
    model.require(cycle_order(x, 1) + element(x[3], x) == x[4] + x[5], x[6] > 2);
  };
  Model first;
  Model second;
  state(first);
  state(second);
  const std::vector<Lits> clauses = clauses_of(encode(first));
  EXPECT_GT(clauses.size(), 100U);
  EXPECT_TRUE(clauses_of(encode(second)) == clauses);
  EXPECT_TRUE(clauses_of(encode(first)) == clauses);
}

TEST(Limits, ThrowTooLarge) {
  Model model;
  const Term big = model.variable({0, max_magnitude});
  const Term wide = model.variable(Domain::range(0, 2000));
  EXPECT_THROW(Domain{max_magnitude + 1}, TooLarge);
  EXPECT_THROW(Domain::range(0, max_domain_size), TooLarge);
  EXPECT_THROW(big + 1, TooLarge);
  EXPECT_THROW(big + big, TooLarge);
  EXPECT_THROW(big * big, TooLarge);
  EXPECT_THROW(Term(max_magnitude) * 3, TooLarge);
  EXPECT_THROW(wide * model.variable(wide.domain()), TooLarge);

  Term deep = big;
  for (std::size_t level = 2; level < max_depth; ++level) deep = maximum({deep, big, 0});
  EXPECT_THROW(maximum({maximum({deep, big}), big}) - big, TooLarge);
  model.require(deep == 0);
  EXPECT_NO_THROW(encode(model));
}

TEST(Limits, AStopThrowsInterrupted) {
  std::stop_source source;
  Model model(source.get_token());
  const Terms x = declare_digits(model, 3);
  model.require(distinct(x));
  source.request_stop();
  EXPECT_THROW(x[0] + x[1], Interrupted);
  EXPECT_THROW(encode(model), Interrupted);
  EXPECT_THROW(encode(model, {.narrow_domains = false}), Interrupted);
}

TEST(Limits, AStopEndsATableAfterItsRow) {
  std::stop_source source;
  Model model(source.get_token());
  const Terms x = declare_digits(model, 3);
  std::size_t entries = 0;
  const auto stopping = [&](int a, int b) {
    source.request_stop();
    ++entries;
    return a * b;
  };
  EXPECT_THROW(tabulate(x[0], x[1], stopping), Interrupted);
  EXPECT_EQ(entries, x[1].domain().size());
}

}  // namespace
}  // namespace satoku
