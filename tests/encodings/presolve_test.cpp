// Implied statements keep the solution set: the harness encodes each model with presolve on and off.
#include <gtest/gtest.h>

#include <algorithm>

#include "encodings/model/automaton.hpp"
#include "encodings/model/sequences.hpp"
#include "encodings/presolve/automaton_sums.hpp"
#include "encodings/presolve/cliques.hpp"
#include "harness.hpp"

namespace satoku {
namespace {

constexpr int between_cages = -7;

// Accepts where the total before the separator, less the total after it, is in `differences`.
Expr totals_differ_by(const Domain& differences, const Terms& word) {
  const auto step = [](const Automaton::Memory& memory, int symbol) {
    if (symbol == between_cages) return std::optional(Automaton::Memory{memory[0], -1});
    return std::optional(Automaton::Memory{memory[0] + memory[1] * symbol, memory[1]});
  };
  const auto accept = [&](const Automaton::Memory& memory) { return differences.contains(memory[0]); };
  return accepts(Automaton::explore({0, 1}, values_among(word), word.size(), step, accept), word);
}

template <class Step>
std::size_t implied_by(const Model& model, Expr statement, Step step) {
  Fixpoint fixpoint(model);
  EXPECT_TRUE(fixpoint.require({statement}));
  return step(nodes_under(model, {statement}), fixpoint.domains()).size();
}

// Each link narrows the next, whichever is stated first.
TEST(Fixpoint, FollowsAChainToItsEnd) {
  for_seeds(6, [](Dice& dice) {
    Model model;
    const Terms x = each(Ints(6), [&](int) { return model.variable(Domain::range(1, 6)); });
    Fixpoint fixpoint(model);
    ASSERT_TRUE(fixpoint.require(each(dice.permutation(5), [&](int i) { return x[i] < x[i + 1]; })));
    for (int i = 0; i < 6; ++i) EXPECT_TRUE(fixpoint.domains().is(x[i].node(), i + 1)) << "link " << i;
  });
}

TEST(AutomatonSums, KeepTheSolutions) {
  for_seeds(12, [](Dice& dice) {
    const Domain all_but_zero = Domain::range(-9, 9) - Domain{0};
    const Domain differences = dice.one_in(2) ? all_but_zero : dice.domain(-2, 3, 2);
    const bool separated = !dice.one_in(3);
    expect_statement(
        {dice.domains(4, -1, 3, 4)},
        [&](const Terms& x) {
          return totals_differ_by(differences, separated ? Terms{x[0], x[1], between_cages, x[2], x[3]} : x);
        },
        [&](const Ints& v) { return differences.contains(v[0] + v[1] + (separated ? -1 : 1) * (v[2] + v[3])); });
  });
}

TEST(AutomatonSums, LeaveAThirdCageAlone) {
  expect_statement(
      {{{1, 2, 3}, {1, 2, 3}, {2}}},
      [](const Terms& x) {
        return totals_differ_by({-1}, {x[0], between_cages, x[1], between_cages, x[2]});
      },
      [](const Ints& v) { return v[0] - v[1] - v[2] == -1; });
}

// The sums are bits of a set, and one that fell off its end would leave the other looking like the only one.
TEST(AutomatonSums, KeepLargeTotals) {
  for (const int large : {254, 255, -257}) {
    const Domain totals{2, large + 1};
    expect_statement(
        {{{1, large}, {0, 1}}}, [&](const Terms& x) { return totals_differ_by(totals, x); },
        [&](const Ints& v) { return totals.contains(total_of(v)); });
  }
}

TEST(AutomatonSums, AreFound) {
  Model model;
  const Terms x = each(Domain::range(1, 3), [&](int) { return model.variable({1, 2, 3}); });
  const Terms split{x[0], x[1], between_cages, x[2]};
  EXPECT_EQ(implied_by(model, totals_differ_by({6}, x), automaton_sums), 1);
  EXPECT_EQ(implied_by(model, totals_differ_by({-1, 1, 2, 3, 4, 5}, split), automaton_sums), 1);
  EXPECT_EQ(implied_by(model, totals_differ_by({0, 2}, split), automaton_sums), 0);
}

Expr pairwise_unequal(const Terms& x, std::size_t spared) {
  Exprs parts;
  for (std::size_t i = 0; i < x.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) parts.push_back(j == 0 && i == spared ? Expr(true) : x[i] != x[j]);
  }
  return all_of(parts);
}

TEST(Cliques, AndHallSetsKeepTheSolutions) {
  for_seeds(6, [](Dice& dice) {
    const Space space{{{1, 2}, {1, 2}, {1, 2, 3, 4}, dice.domain(2, 5, 3), dice.domain(4, 7, 3), {3, 5, 6, 7}}};
    const auto spared = static_cast<std::size_t>(dice.roll(0, 2));
    expect_solutions(
        {space, [&](Model& model, const Terms& x) { model.require(pairwise_unequal(x, spared)); },
         [&](const Ints& v) {
           Ints without_spared = v;
           without_spared.erase(without_spared.begin() + static_cast<int>(spared));
           return spared == 0 ? no_repeats(v) : no_repeats(without_spared) && no_repeats({v.begin() + 1, v.end()});
         }});
    expect_statement(
        space, [](const Terms& x) { return distinct(x); }, no_repeats);
  });
}

TEST(Cliques, ComeOnlyFromPlainDisequalitiesThatMustHold) {
  const Space space{Domainlist(6, {0, 1})};
  expect_statement(
      space, [](const Terms& x) { return pairwise_unequal(x, 0); }, no_repeats);
  const auto never_steps_up = [](const Terms& x) {
    Exprs parts;
    for (std::size_t i = 0; i < x.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) parts.push_back(x[j] + 1 != x[i]);
    }
    return all_of(parts);
  };
  expect_statement(space, never_steps_up, [](const Ints& v) { return std::is_sorted(v.rbegin(), v.rend()); });
}

TEST(Cliques, AreFound) {
  Model model;
  const Terms x = each(Domain::range(1, 6), [&](int) { return model.variable(Domain::range(1, 7)); });
  EXPECT_EQ(implied_by(model, pairwise_unequal(x, 0), distinct_cliques), 1);
  EXPECT_EQ(implied_by(model, pairwise_unequal(x, 1), distinct_cliques), 0);
}

}  // namespace
}  // namespace satoku
