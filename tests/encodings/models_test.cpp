// Whole models against brute force: random expression graphs and killer sudokus. Also shows that the harness can fail.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "encodings/presolve/implied_sums.hpp"
#include "harness.hpp"

namespace satoku {
namespace {

// A straight-line program. Each step appends a number and a truth that may use any earlier ones, so nodes are shared.
struct Step {
  Ints numbers;  // three operands
  Ints truths;   // three operands
  int number_op;
  int truth_op;
  int k;
};

Term next_number(const Step& step, const Terms& n, const Exprs& t) {
  switch (step.number_op) {
    case 0:
      return n[0] + n[1];
    case 1:
      return n[0] - n[1] + step.k * n[2];
    case 2:
      return tabulate(n[0], n[1], [](int a, int b) { return a * b % 4; });
    case 3:
      return maximum({n[0], n[1]});
    case 4:
      return minimum({n[0], n[1], step.k});
    case 5:
      return count(t);
    case 6:
      return element(n[0], {n[1], n[2], step.k}, 0);
    case 7:
      return if_then_else(t[0], n[0], n[1]);
    case 8:
      return cycle_order({n[0], n[1]}, 1);
    case 9:
      return components(t, {{0, 1}, {1, 2}});
    default:
      return sum(n);
  }
}

int next_number(const Step& step, const Ints& n, const Ints& t) {
  switch (step.number_op) {
    case 0:
      return n[0] + n[1];
    case 1:
      return n[0] - n[1] + step.k * n[2];
    case 2:
      return n[0] * n[1] % 4;
    case 3:
      return std::max(n[0], n[1]);
    case 4:
      return std::min({n[0], n[1], step.k});
    case 5:
      return total_of(t);
    case 6:
      return n[0] < 0 || n[0] > 2 ? 0 : Ints{n[1], n[2], step.k}[n[0]];
    case 7:
      return t[0] != 0 ? n[0] : n[1];
    case 8:
      return n[0] == 1 || (n[0] == 2 && n[1] == 1) ? n[0] : 0;
    case 9:
      return t[1] != 0 ? 1 : t[0] + t[2];
    default:
      return total_of(n);
  }
}

Expr next_truth(const Step& step, const Terms& n, const Exprs& t) {
  switch (step.truth_op) {
    case 0:
      return n[0] == n[1];
    case 1:
      return n[0] + step.k <= n[1];
    case 2:
      return member(n[0], {step.k, step.k + 1, step.k + 3});
    case 3:
      return distinct(n);
    case 4:
      return !t[0];
    case 5:
      return t[0] && t[1];
    case 6:
      return any_of(t);
    case 7:
      return iff(t[0], t[1]);
    case 8:
      return distinct({n[0], n[1]}) && n[0] + n[1] >= step.k;
    default:
      return n[0] != step.k;
  }
}

bool next_truth(const Step& step, const Ints& n, const Ints& t) {
  switch (step.truth_op) {
    case 0:
      return n[0] == n[1];
    case 1:
      return n[0] + step.k <= n[1];
    case 2:
      return n[0] == step.k || n[0] == step.k + 1 || n[0] == step.k + 3;
    case 3:
      return no_repeats(n);
    case 4:
      return t[0] == 0;
    case 5:
      return t[0] + t[1] == 2;
    case 6:
      return total_of(t) > 0;
    case 7:
      return t[0] == t[1];
    case 8:
      return n[0] != n[1] && n[0] + n[1] >= step.k;
    default:
      return n[0] != step.k;
  }
}

// The truths of a program, over terms or over ints.
template <class Number, class Truth>
std::vector<Truth> run_steps(const std::vector<Step>& steps, std::vector<Number> numbers, std::vector<Truth> truths) {
  for (const Step& step : steps) {
    const auto n = pick(numbers, step.numbers);
    const auto t = each(step.truths, [&](int index) { return truths[index]; });
    numbers.push_back(next_number(step, n, t));
    truths.push_back(static_cast<Truth>(next_truth(step, n, t)));
  }
  return truths;
}

void expect_random_model(Dice& dice) {
  constexpr int variables = 4;
  constexpr int length = 7;
  Space space{dice.domains(variables, -1, 3, 4)};
  space.helpers = dice.roll(0, 2);
  if (dice.one_in(2)) space.distinct_groups = {{0, 1, 3}};
  std::vector<Step> steps;
  steps.reserve(length);
  for (int i = 0; i < length; ++i) {
    steps.push_back({dice.rolls(3, 0, variables + i - 1), dice.rolls(3, 0, i + 1), dice.roll(0, 10), dice.roll(0, 9),
                     dice.roll(-1, 2)});
  }
  // Requirements are turned to hold at one point, or most models would have no solution.
  const auto truths_at = [&](const Ints& v) {
    return run_steps(steps, v, Ints{v[0] > 0 ? 1 : 0, v[3] < v[2] ? 1 : 0});
  };
  const Ints wanted = truths_at(each(space.domains, [&](const Domain& d) { return d[dice.roll(0, 59) % d.size()]; }));
  std::vector<Ints> required(dice.roll(1, 4));  // {statement, guard or -1}
  for (Ints& pair : required) pair = {dice.roll(4, length + 1), dice.one_in(2) ? -1 : dice.roll(0, length + 1)};

  const auto require = [&](Model& model, const Terms& x) {
    const Exprs t = run_steps(steps, x, Exprs{x[0] > 0, x[3] < x[2]});
    for (const Ints& r : required)
      model.require(wanted[r[0]] != 0 ? t[r[0]] : !t[r[0]], r[1] < 0 ? Expr(true) : t[r[1]]);
  };
  expect_solutions({space, require, [&](const Ints& v) {
                      const Ints t = truths_at(v);
                      return std::ranges::all_of(required, [&](const Ints& r) {
                        return (r[1] >= 0 && t[r[1]] == 0) || t[r[0]] == wanted[r[0]];
                      });
                    }});
}

TEST(RandomModels, WithHelpersAndGuards) { for_seeds(400, expect_random_model); }

Space four_by_four() {
  Space space{Domainlist(16, Domain::range(1, 4))};
  for (int i = 0; i < 4; ++i) {
    const int corner = i / 2 * 8 + i % 2 * 2;
    space.distinct_groups.push_back({4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3});
    space.distinct_groups.push_back({i, i + 4, i + 8, i + 12});
    space.distinct_groups.push_back({corner, corner + 1, corner + 4, corner + 5});
  }
  return space;
}

struct TestCage {
  Ints cells;
  int total;
  bool is_distinct;
  bool is_guarded;
};

// Cuts a path that winds through the grid into cages, most of which fit `grid`. One under the guard may well not.
std::vector<TestCage> random_cages(Dice& dice, const Ints& grid) {
  const std::vector<Ints> paths{{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12},
                                {0, 1, 5, 4, 8, 12, 13, 9, 10, 14, 15, 11, 7, 6, 2, 3},
                                dice.permutation(16)};
  const Ints& path = paths[dice.roll(0, 2)];
  std::vector<TestCage> cages;
  for (int from = 0, to = 0; from < 16; from = to) {
    to = std::min(16, from + dice.roll(2, 4));
    TestCage cage{Ints(path.begin() + from, path.begin() + to), 0, false, dice.one_in(4)};
    cage.total = total_of(pick(grid, cage.cells)) + (dice.one_in(cage.is_guarded ? 2 : 30) ? 1 : 0);
    cage.is_distinct = no_repeats(pick(grid, cage.cells)) && !dice.one_in(4);
    if (!dice.one_in(6)) cages.push_back(cage);
  }
  return cages;
}

TEST(RandomModels, Killers) {
  const std::vector<Ints> grids = four_by_four().points();
  ASSERT_EQ(grids.size(), 288U);
  for_seeds(40, [&](Dice& dice) {
    const Ints& grid = grids[dice.roll(0, 287)];
    const std::vector<TestCage> cages = random_cages(dice, grid);
    Space space = four_by_four();
    for (const int cell : dice.rolls(dice.roll(0, 2), 0, 15)) space.domains[cell] = {grid[cell]};
    space.domains.push_back({0, 1});
    const auto require = [&](Model& model, const Terms& x) {
      for (const TestCage& cage : cages) {
        const Terms cells = pick(x, cage.cells);
        model.require(sum(cells) == cage.total && implies(cage.is_distinct, distinct(cells)),
                      implies(cage.is_guarded, x[16] == 1));
      }
    };
    expect_solutions({space, require, [&](const Ints& v) {
                        return std::ranges::all_of(cages, [&](const TestCage& cage) {
                          const Ints cells = pick(v, cage.cells);
                          return (cage.is_guarded && v[16] == 0) ||
                                 (total_of(cells) == cage.total && (!cage.is_distinct || no_repeats(cells)));
                        });
                      }});
  });
}

// The weighted sum of the cells is one of the totals.
struct TestSum {
  Ints cells;
  Ints weights;
  Domain totals;

  int in(const Ints& grid) const {
    return std::inner_product(weights.begin(), weights.end(), pick(grid, cells).begin(), 0);
  }
};

// Cuts a path along the rows into sums that fit `grid`. A few have a weight or a choice, and so have no known total.
std::vector<TestSum> random_sums(Dice& dice, const Ints& grid, int size) {
  std::vector<TestSum> sums;
  for (int step = 0; step < size * size; ++step) {
    if (sums.empty() || std::ssize(sums.back().cells) >= dice.roll(2, 4)) sums.emplace_back();
    const int row = step / size;
    sums.back().cells.push_back(row * size + (row % 2 == 0 ? step % size : size - 1 - step % size));
    sums.back().weights.push_back(dice.one_in(25) ? 2 : 1);
  }
  for (TestSum& one : sums) one.totals = {one.in(grid), one.in(grid) - (dice.one_in(10) ? 1 : 0)};
  return sums;
}

// Small grids have few digits, and past nine houses the rule of 45 changes method.
TEST(RandomModels, FullSizeKillersKeepTheirPlantedSolution) {
  for_seeds(4, [](Dice& dice) {
    for (const int size : {9, 10}) {
      const Ints rows = dice.permutation(size);
      const Ints columns = dice.permutation(size);
      Space space{Domainlist(rows.size() * columns.size(), Domain::range(1, size)), std::vector<Ints>(2 * rows.size())};
      Ints grid;
      for (int cell = 0; cell < size * size; ++cell) {
        grid.push_back((rows[cell / size] + columns[cell % size]) % size + 1);
        space.distinct_groups[cell / size].push_back(cell);
        space.distinct_groups[size + cell % size].push_back(cell);
      }
      const std::vector<TestSum> sums = random_sums(dice, grid, size);
      const auto require = [&](Model& model, const Terms& x) {
        for (const auto& [cells, weights, totals] : sums) {
          model.require(member(weighted_sum(pick(x, cells), weights), totals));
        }
      };
      const auto holds = [&](const Ints& v) {
        return std::ranges::all_of(sums, [&](const TestSum& one) { return one.totals.contains(one.in(v)); });
      };
      expect_at_points({space, require, holds}, {grid, each(grid, [&](int digit) { return digit % size + 1; })});
    }
  });
}

TEST(ImpliedSums, ComeOnlyFromCagesThatMustHold) {
  for (const bool guarded : {false, true}) {
    Model model;
    const Terms x = each(Ints(6), [&](int) { return model.variable(Domain::range(1, 6)); });
    const Exprs statements{distinct(x), implies(implies(guarded, model.variable({0, 1}) == 1), x[0] + x[1] == 7)};
    Fixpoint fixpoint(model);
    ASSERT_TRUE(fixpoint.require(statements));
    const Domains& domains = fixpoint.domains();
    const Nodes nodes = nodes_under(model, statements);
    const auto keys =
        each(implied_sums(nodes, domains, Distinctness(nodes, domains)).small, [](Expr e) { return e.term().key(); });
    const Expr rest = x[2] + x[3] + x[4] + x[5] == 14;
    EXPECT_EQ(keys, guarded ? std::vector<std::int64_t>{} : std::vector{rest.term().key()});
  }
}

Problem unequal_pair(const Predicate& holds) {
  return {{Domainlist(2, {1, 2, 3})}, [](Model& model, const Terms& x) { model.require(x[0] != x[1]); }, holds};
}

TEST(Harness, NoticesADroppedOrAnAddedClause) {
  const Problem problem = unequal_pair(no_repeats);
  const auto without_last = [](const Cnf& cnf) {
    Cnf fewer;
    while (fewer.variables() < cnf.variables()) fewer.new_variable();
    for (std::size_t i = 0; i + 1 < cnf.size(); ++i) fewer.add(cnf[i]);
    return fewer;
  };
  const auto with_unit = [](Cnf cnf) {
    cnf.add(Lits{~Lit::positive(1)});
    return cnf;
  };
  EXPECT_EQ(disagreement(problem), "");
  EXPECT_TRUE(disagreement(problem, without_last).starts_with("extra solution [3, 3]"));
  EXPECT_TRUE(disagreement(problem, with_unit).starts_with("lost solution [1, 2]"));
}

TEST(Harness, ShrinksAFailure) {
  const Problem wrong = unequal_pair([](const Ints& v) { return no_repeats(v) && v != Ints{2, 3}; });
  EXPECT_EQ(disagreement(wrong), "the Evaluator is wrong on [2, 3]");
  EXPECT_EQ(shrunk(wrong).space.domains, (Domainlist{{2}, {3}}));
}

}  // namespace
}  // namespace satoku
