// The linear relaxation keeps the solution set, whatever the prices that it is given.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "encodings/cnf/numbering.hpp"
#include "encodings/linear/combination.hpp"
#include "encodings/model/evaluator.hpp"
#include "harness.hpp"
#include "solver/clp.hpp"
#include "solver/solver.hpp"

namespace satoku {
namespace {

// Two houses of four that share a cell, and two marks.
Space marked_houses() {
  Space space{Domainlist(7, Domain::range(1, 4)), {{0, 1, 2, 3}, {3, 4, 5, 6}}};
  space.domains.insert(space.domains.end(), 2, {0, 1});
  return space;
}

// One clue of each kind that the relaxation reads, near the ends of their ranges.
Expr random_sum(Dice& dice, const Terms& x) {
  const Terms some = pick(x, dice.permutation(7));
  const Terms cells(some.begin(), some.begin() + dice.roll(3, 5));
  const int extreme = dice.one_in(2) ? 3 * static_cast<int>(cells.size()) : 2 * static_cast<int>(cells.size());
  switch (dice.roll(0, 7)) {
    case 0:
      return sum(cells) == extreme + dice.roll(-1, 1);
    case 1:
      return sum(cells) >= extreme;
    case 2:
      return !(sum(cells) + dice.roll(-3, 1) <= some[5] + some[6]);
    case 3:
      return some[0] + some[1] + some[2] == some[5] + some[6] + dice.roll(-3, 1);
    case 4:
      return count(cells, dice.roll(1, 4)) + x[7] >= dice.roll(1, 3);
    case 5:
      return if_then_else(x[7] == 1, 2 * some[0], some[0]) + some[1] * x[8] + some[2] == dice.roll(8, 13);
    case 6:
      return distinct({some[0] + some[1], some[2] + some[3], some[4] + some[5], some[6] + 2});
    default:
      return sum(cells) != extreme || weighted_sum({some[4], some[5], some[6]}, {2, -1, 1}) <= 1;
  }
}

std::set<Ints> models_of(Presolved& presolved) {
  const Numbering numbering(presolved.model());
  const auto solver = make_solver();
  solver->add(encode(presolved));
  std::set<Ints> found;
  while (solver->solve() == Satisfiability::sat)
    solver->add_clause(numbering.blocking_clause(*found.insert(numbering.decode(solver->valuation()).value()).first));
  return found;
}

// How many of the random problems it narrowed.
int expect_solutions_kept(const std::function<LinearSolver(Dice&)>& make_solver) {
  const Space space = marked_houses();
  const std::vector<Ints> points = space.points();
  int narrowed = 0;
  for_seeds(120, [&](Dice& dice) {
    Model model;
    const Terms x = each(space.domains, [&](const Domain& domain) { return model.variable(domain); });
    for (const Ints& house : space.distinct_groups) model.require(distinct(pick(x, house)));
    for (int clues = dice.roll(2, 3); clues > 0; --clues) model.require(random_sum(dice, x));
    std::set<Ints> solutions;
    for (const Ints& point : points) {
      if (Evaluator(model, point).satisfied()) solutions.insert(point);
    }

    Presolved presolved(model);
    EXPECT_EQ(models_of(presolved), solutions);
    if (presolved.refuted()) return;
    narrowed += presolved.relax(make_solver(dice)) ? 1 : 0;
    EXPECT_EQ(models_of(presolved), solutions);
  });
  return narrowed;
}

TEST(Relaxation, KeepsTheSolutions) {
  EXPECT_GE(expect_solutions_kept([](Dice&) { return solve_with_clp; }), 20);
}

TEST(Relaxation, KeepsTheSolutionsWhenThePricesAreWrong) {
  const auto careless = [](Dice& dice) {
    return [&dice](const LinearProgram& program, const std::stop_token& stop) {
      std::vector<double> prices = solve_with_clp(program, stop);
      for (double& price : prices) price = dice.one_in(8) ? price * dice.roll(-2, 2) + dice.roll(-1, 1) / 3.0 : price;
      return prices;
    };
  };
  EXPECT_GE(expect_solutions_kept(careless), 3);
}

// Three houses of nine, and two sums that each take three cells of every house.
std::optional<Combination> across_houses(Model& model, int first, int second) {
  Exprs statements;
  std::array<Terms, 2> sums;
  for (int house = 0; house < 3; ++house) {
    const Terms x = each(Ints(9), [&](int) { return model.variable(Domain::range(1, 9)); });
    statements.push_back(distinct(x));
    for (std::size_t i = 0; i < 6; ++i) sums.at(i % 2).push_back(x[i]);
  }
  statements.insert(statements.end(), {sum(sums[0]) == first, sum(sums[1]) == second});
  const Domains declared;
  const Relaxation relaxation(statements, declared);
  const std::optional<Combination> near = tight_combination(relaxation, solve_with_clp, {});
  return near ? whole_combination(relaxation, *near, solve_with_clp, {}) : near;
}

TEST(Relaxation, AddsUpSumsThatShareHouses) {
  Model model;
  EXPECT_LT(across_houses(model, 59, 59).value().spare, 0);  // six cells of a house give at most 39
  const Combination tight = across_houses(model, 58, 59).value();
  EXPECT_EQ(tight.spare / whole_time, 0);
  EXPECT_FALSE(tight.ruled_out.empty());
  EXPECT_FALSE(across_houses(model, 45, 45));
}

}  // namespace
}  // namespace satoku
