// Random clues, and the comparison of a rule with its predicate.
#include "harness.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encode.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/plain/plain.hpp"
#include "language/write.hpp"
#include "puzzle/call.hpp"
#include "puzzle/direction.hpp"
#include "puzzle/validate.hpp"
#include "rules/registry.hpp"
#include "solver/solver.hpp"
#include "tests/encodings/searching.hpp"

namespace satoku::brute {
namespace {

using Solutions = std::set<Assignment>;

std::string layer_name_of(const Clue& clue) { return clue.layer ? clue.layer->name : "digit"; }

bool obeys(const Clue& clue, const Grid& grid, const Predicate& holds) {
  Cells cells;
  for (const Cells& group : clue.groups) cells.insert(cells.end(), group.begin(), group.end());
  return holds({clue, grid, cells, grid.values(layer_name_of(clue), cells)});
}

Argument random_argument(const Parameter& parameter, int cells, int top, Random& random) {
  if (parameter.optional && between(random, 0, 3) == 0) return {};
  const auto some_sum = [&] { return between(random, 0, std::max(cells, 1) * top + 1); };
  switch (parameter.kind) {
    case Parameter::Kind::number:
      return between(random, 0, 1) == 0 ? between(random, 0, top + 1) : some_sum();
    case Parameter::Kind::total: {
      const int low = some_sum();
      const int form = between(random, 0, 3);
      return form == 0 ? Domain{low, some_sum()} : Domain::range(low, form == 1 ? low + 2 : low);
    }
    case Parameter::Kind::numbers:
      return each(Ints(static_cast<std::size_t>(between(random, 1, 3))), [&](int) { return between(random, 1, top); });
    case Parameter::Kind::numeral:
    case Parameter::Kind::text:
      break;
  }
  std::string numeral;
  for (int left = between(random, 1, 4); left > 0; --left) numeral += std::to_string(between(random, 0, top));
  return numeral;
}

Clue random_clue(const std::shared_ptr<const Rule>& rule, const Trial& trial, Random& random) {
  const Geometry& geometry = trial.geometry;
  const auto some_cell = [&] { return Cell{between(random, 1, geometry.height), between(random, 1, geometry.width)}; };
  Clue clue{.rule = rule};
  if (rule->shape == Shape::diagonal || rule->shape == Shape::line) {
    clue.step = directions.at(static_cast<std::size_t>(between(random, 0, 7))).step;
    clue.groups = {geometry.ray(some_cell(), clue.step)};
  } else if (rule->shape != Shape::none) {
    const int most =
        std::max(rule->min_cells, std::min(trial.most_cells, rule->max_cells > 0 ? rule->max_cells : trial.most_cells));
    clue.groups.resize(rule->shape == Shape::groups ? static_cast<std::size_t>(between(random, 2, 3)) : 1);
    for (Cells& group : clue.groups) {
      for (int left = between(random, 1, most); left > 0; --left) group.push_back(some_cell());
    }
  }
  const int cells = clue.groups.empty() ? geometry.width : static_cast<int>(clue.groups.front().size());
  for (const Parameter& parameter : rule->parameters) {
    clue.arguments.push_back(random_argument(parameter, cells, geometry.digits.max(), random));
  }
  if (trial.adjust) trial.adjust(clue, random);
  return clue;
}

bool well_formed(const Clue& clue, const Puzzle& puzzle) {
  try {
    validate(clue, puzzle);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool suits(const Layer& layer, const Puzzle& puzzle) {
  try {
    Board(puzzle).values(layer, puzzle.geometry.cells());
    return true;
  } catch (const InputError&) {
    return false;
  }
}

Solutions models_of(const Cnf& cnf, const Model& model) {
  const auto solver = make_solver();
  solver->add(cnf);
  const Numbering numbering(model);
  Solutions found;
  while (solver->solve() == Satisfiability::sat) {
    const auto solution = numbering.decode(solver->valuation());
    if (!solution || !found.insert(*solution).second) {
      ADD_FAILURE() << "a model is no assignment, or came twice";
      break;
    }
    solver->add_clause(numbering.blocking_clause(*solution));
  }
  return found;
}

void expect_models(const char* mode, const Cnf& cnf, const Model& model, const Solutions& expected) {
  const Solutions found = models_of(cnf, model);
  const auto first_missing = [](const Solutions& from, const Solutions& in) {
    const auto missing = std::ranges::find_if(from, [&](const Assignment& grid) { return !in.contains(grid); });
    return missing == from.end() ? Assignment{} : *missing;
  };
  EXPECT_EQ(first_missing(expected, found), Assignment{}) << "the " << mode << " CNF loses a solution";
  EXPECT_EQ(first_missing(found, expected), Assignment{}) << "the " << mode << " CNF has an extra solution";
}

// Changes a few digits of some solutions, and switches off the houses that this breaks.
void compare_without_houses(const Puzzle& puzzle, const Clue& clue, const Solutions& solutions,
                            const Predicate& holds) {
  constexpr int rounds = 40;
  Board board(puzzle, {}, Switched::clues_and_houses);
  const Expr statement = board.statement(clue);
  const Expr implied = Call(board, clue).implied();
  board.model().require(statement);
  const auto solver = make_solver();
  solver->add(encode(board.model()));
  const Numbering numbering(board.model());

  Random random(static_cast<Random::result_type>(GTEST_FLAG_GET(random_seed)));
  const auto index_into = [&](const auto& items) { return between(random, 0, static_cast<int>(items.size()) - 1); };
  const Domain& digits = puzzle.geometry.digits;
  for (int round = 0; round < rounds && !solutions.empty(); ++round) {
    Grid grid{&puzzle.geometry, *std::next(solutions.begin(), index_into(solutions))};
    for (int left = between(random, 1, 3); left > 0; --left) {
      const int digit = digits[static_cast<std::size_t>(index_into(digits))];
      grid.digits[static_cast<std::size_t>(index_into(grid.digits))] = digit;
    }
    SCOPED_TRACE("with houses off, on the grid " + testing::PrintToString(grid.digits));
    Assignment switched = grid.digits;
    switched.insert(switched.end(), puzzle.clues.size(), 1);
    for (const House& house : puzzle.geometry.houses()) {
      switched.push_back(all_differ(grid.values("digit", house.cells)) ? 1 : 0);
    }
    const bool expected = obeys(clue, grid, holds);
    const Evaluator evaluator(board.model(), switched);
    ASSERT_EQ(evaluator.satisfied(), expected);
    ASSERT_TRUE(!expected || evaluator.holds(implied)) << "not implied";
    Lits assumed;
    for (const int value : switched) assumed.push_back(numbering.literal(assumed.size(), value));
    ASSERT_EQ(solver->solve(assumed) == Satisfiability::sat, expected);
  }
}

void compare_clue(const Puzzle& puzzle, const Clue& clue, const std::vector<Grid>& grids, const Predicate& holds) {
  SCOPED_TRACE(write_clue(puzzle, clue));
  Board plain(puzzle);
  const Expr statement = plain.statement(clue);
  const Expr implied = Call(plain, clue).implied();
  Solutions good;
  Solutions bad;
  Solutions guarded_solutions;
  for (const Grid& grid : grids) {
    const bool expected = obeys(clue, grid, holds);
    const Evaluator evaluator(plain.model(), grid.digits);
    ASSERT_EQ(evaluator.holds(statement), expected) << "on the grid " << testing::PrintToString(grid.digits);
    ASSERT_TRUE(!expected || evaluator.holds(implied)) << "not implied on " << testing::PrintToString(grid.digits);
    (expected ? good : bad).insert(grid.digits);
    for (int guard = 0; guard <= (expected ? 1 : 0); ++guard) {
      Assignment with_guard = grid.digits;
      with_guard.push_back(guard);
      guarded_solutions.insert(with_guard);
    }
  }
  if (clue.rule->finding) {
    Board scratch(puzzle);  // a finding may add nodes
    const Call call(scratch, clue);
    for (const Assignment& grid : bad) ASSERT_NE(clue.rule->finding(call, Evaluator(scratch.model(), grid)), "");
  }

  plain.model().require(statement);
  expect_models("certificate's", encode_plain(plain.model()), plain.model(), good);
  expect_models("plain", encode(plain.model()), plain.model(), good);
  EXPECT_EQ(search_disagreement(plain.model(), good), "");

  Board negated(puzzle);
  negated.model().require(!negated.statement(clue));
  expect_models("negated", encode(negated.model()), negated.model(), bad);
  EXPECT_EQ(search_disagreement(negated.model(), bad), "") << "negated";

  Board guarded(puzzle);
  const Term guard = guarded.model().variable({0, 1});
  guarded.model().require(guarded.statement(clue), guard == 1);
  expect_models("guarded", encode(guarded.model()), guarded.model(), guarded_solutions);

  if (!puzzle.geometry.houses().empty()) compare_without_houses(puzzle, clue, good, holds);
}

}  // namespace

int Case::value(Cell cell) const { return grid.value(layer_name_of(clue), cell); }

// Not a std distribution, whose results differ between libraries.
int between(Random& random, int low, int high) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Geometry boxless(int height, int width, int digits) { return Geometry::grid(height, width, Domain::range(1, digits)); }

void expect_clue(const Puzzle& puzzle, const Predicate& holds) {
  ASSERT_EQ(puzzle.clues.size(), 1U);
  expect_first_clue(puzzle, holds);
}

void expect_first_clue(const Puzzle& puzzle, const Predicate& holds) {
  compare_clue(puzzle, puzzle.clues.front(), all_grids(puzzle.geometry), holds);
}

void expect_rule(const std::string& name, const Predicate& holds, const Trial& trial) {
  const auto rule = find_rule(name);
  ASSERT_NE(rule, nullptr) << name;
  const Puzzle puzzle{{.geometry = trial.geometry}};
  const std::vector<Grid> grids = all_grids(puzzle.geometry);
  // Fixed, unless --gtest_random_seed asks for other clues.
  const auto seed = static_cast<Random::result_type>(GTEST_FLAG_GET(random_seed));
  SCOPED_TRACE("seed " + std::to_string(seed));
  Random random(seed);

  // A clue that every grid obeys, or none, tests little, so a few draws go into finding a better one.
  const auto tells_grids_apart = [&](const Clue& clue) {
    const bool first = obeys(clue, grids.front(), holds);
    return std::ranges::any_of(grids, [&](const Grid& grid) { return obeys(clue, grid, holds) != first; });
  };
  bool any_told = false;
  for (const auto& layer : all_layers()) {
    if (!suits(*layer, puzzle)) continue;
    for (int round = 0; round < trial.clues_per_layer; ++round) {
      std::optional<Clue> chosen;
      for (int draws = 0, candidates = 0; draws < 10'000 && candidates < 8; ++draws) {
        Clue clue = random_clue(rule, trial, random);
        if (layer != all_layers().front()) clue.layer = layer;
        if (!well_formed(clue, puzzle)) continue;
        chosen = clue;
        ++candidates;
        if (!tells_grids_apart(clue)) continue;
        any_told = true;
        break;
      }
      if (!chosen) FAIL() << "no well-formed clue was drawn; see Trial::adjust";
      compare_clue(puzzle, *chosen, grids, holds);
    }
  }
  EXPECT_TRUE(any_told) << "every clue was trivial";
}

}  // namespace satoku::brute
