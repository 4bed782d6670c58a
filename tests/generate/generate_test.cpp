// Generated puzzles are judged without the solver, by evaluating them on every 4x4 grid.
#include "generate/generate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "generate/stages.hpp"
#include "puzzle/board.hpp"
#include "queries/search.hpp"
#include "small_grids.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

Generated made_from(const std::string& text, const Recipe& recipe) {
  Job job;
  std::optional<Generated> made = generate(Skeleton(text, "s"), recipe, job);
  if (!made) throw std::runtime_error("no puzzle");
  return *made;
}

void expect_unique_and_minimal(const Generated& made, const std::string& fixed = "") {
  SCOPED_TRACE(made.text);
  const Puzzle puzzle = read_puzzle(made.text, "made");
  EXPECT_EQ(brute_solutions(puzzle), std::vector<Assignment>{made.solution});
  for (int i = 0; i < std::ssize(puzzle.clues); ++i) {
    if (puzzle.clues[i].text == fixed) continue;
    Puzzle without = puzzle;
    without.clues.erase(without.clues.begin() + i);
    EXPECT_GT(brute_solutions(without).size(), 1U) << puzzle.clues[i].text << " is spare";
  }
}

std::string refusal_of(const std::string& text, const Recipe& recipe = {}) {
  try {
    return "made " + made_from(text, recipe).text;
  } catch (const InputError& error) {
    return error.what();
  }
}

class GenerateKinds : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(GenerateKinds, UniqueMinimalAndRepeatable) {
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    const Recipe recipe{.rules = GetParam(), .seed = seed};
    const Generated made = made_from("size: 4", recipe);
    expect_unique_and_minimal(made, "anti-knight");
    EXPECT_EQ(made_from("size: 4", recipe).text, made.text);
  }
}

INSTANTIATE_TEST_SUITE_P(Small, GenerateKinds,
                         testing::ValuesIn(std::vector<std::vector<std::string>>{{"cycle-killer", "cycle-shaded"},
                                                                                 {"psycho-look-and-say"},
                                                                                 {"cage"},
                                                                                 {"product-cage"},
                                                                                 {"thermo", "anti-knight"},
                                                                                 {"white-dot", "black-dot"},
                                                                                 {"sandwich", "arrow"},
                                                                                 {"quadruple", "little-killer"},
                                                                                 {"clone", "v", "x-sum"},
                                                                                 {"given"}}));

// The pairs of neighbours whose digits earn a mark are just those that have one, and none has two.
void expect_all_marked(const Generated& made, const std::set<std::string>& marks, bool (*earn)(int, int)) {
  SCOPED_TRACE(made.text);
  const Geometry& geometry = made.puzzle.geometry;
  const auto digit = [&](Cell cell) { return made.solution[(cell.row - 1) * geometry.width + cell.column - 1]; };
  std::multiset<Cells> earned;
  for (const Cell cell : geometry.cells()) {
    for (const Cell other : geometry.neighbours(cell)) {
      if (cell < other && earn(digit(cell), digit(other))) earned.insert({cell, other});
    }
  }
  std::multiset<Cells> marked;
  for (const Clue& clue : made.puzzle.clues) {
    if (marks.contains(clue.rule->name)) marked.insert(clue.groups.front());
  }
  EXPECT_FALSE(marked.empty());
  EXPECT_EQ(marked, earned);
  if (geometry.width == 4) {
    EXPECT_EQ(brute_solutions(made.puzzle), std::vector<Assignment>{made.solution});
  }
}

bool earns_dot(int a, int b) { return std::abs(a - b) == 1 || a == 2 * b || b == 2 * a; }
bool earns_x_or_v(int a, int b) { return a + b == 5 || a + b == 10; }

TEST(Generate, ANegativeRuleFollowsTheMarks) {
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    for (const char* size : {"size: 4", "size: 6"}) {
      expect_all_marked(made_from(size, {.rules = {"white-dot", "black-dot", "all-kropki-given"}, .seed = seed}),
                        {"white-dot", "black-dot"}, earns_dot);
    }
    expect_all_marked(made_from("size: 6\nall-xv-given", {.rules = {"x", "v", "cage"}, .seed = seed}), {"x", "v"},
                      earns_x_or_v);
  }
}

TEST(Generate, ANegativeRuleForbidsTheMarksThatAreNotPlaced) {
  expect_all_marked(made_from("size: 6", {.rules = {"v", "all-xv-given"}}), {"v"}, earns_x_or_v);
  Job job;
  EXPECT_FALSE(generate(Skeleton("size: 4", "s"), {.rules = {"x", "all-kropki-given"}}, job));
}

TEST(Generate, ANegativeRuleFollowsAnIntendedGridAndASkeleton) {
  const Assignment grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Generated made = made_from("size: 4\nall-kropki-given\nwhite-dot r1c3 r1c4\nblack-dot ? r1c1 r1c2",
                                   {.rules = {"white-dot", "black-dot"}, .grid = grid});
  EXPECT_EQ(made.solution, grid);
  EXPECT_THAT(made.text, HasSubstr("\nblack-dot 2 r1c1 r1c2"));
  expect_all_marked(made, {"white-dot", "black-dot"}, earns_dot);
  EXPECT_THAT(refusal_of("size: 4", {.rules = {"white-dot", "all-kropki-given"}, .grid = grid}),
              HasSubstr("have no mark"));
}

TEST(Generate, GivensAreALastResort) {
  EXPECT_EQ(made_from("size: 4", {.rules = {"cage"}}).givens, 0);
  const Generated parity = made_from("size: 4", {.rules = {"odd"}});  // cannot tell 1 from 3
  EXPECT_GT(parity.givens, 0);
  expect_unique_and_minimal(parity);
}

TEST(Generate, SeedsDiffer) {
  EXPECT_NE(made_from("size: 4", {.rules = {"cage"}, .seed = 1}).solution,
            made_from("size: 4", {.rules = {"cage"}, .seed = 2}).solution);
}

TEST(Generate, FillsASkeleton) {
  const std::string text =
      "title: Why? # é\nsize: 4\nunknown A in 1..3\ndefine prod(n, a, b) = a * b == n\n"
      "thermo r1c1 r1c2\ncage ? r2c1 r2c2  # ?\nlook-and-say ? r3c1 r4c3\nprod ? r3c3 r3c4\nsum ? A r1c4\n"
      "given r4c1=? r4c2=? r1c3=?\nnot sum ? r2c3 r2c4\n";
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Generated made = made_from(text, {.seed = seed});
    expect_unique_and_minimal(made, "thermo r1c1 r1c2");
    EXPECT_THAT(made.text, testing::StartsWith(text.substr(0, text.find("cage"))));
    EXPECT_THAT(made.text, HasSubstr(" r2c1 r2c2  # ?\n"));
  }
}

TEST(Generate, FillsOneNumberOfAList) {
  const Assignment grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Generated made = made_from(
      "size: 4\nquadruple 4 ? 1 2 r1c1 r1c2 r2c1 r2c2\nquadruple 1, 4, 1, ? r2c2 r2c3 r3c2 r3c3", {.grid = grid});
  EXPECT_THAT(made.text, HasSubstr("quadruple 4 3 1 2 r1c1"));
  EXPECT_THAT(made.text, HasSubstr("quadruple 1, 4, 1, 4 r2c2"));
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Generated free = made_from("size: 4\nquadruple 1 ? r2c2 r2c3 r3c2 r3c3", {.seed = seed});
    EXPECT_THAT(free.text, testing::ContainsRegex("quadruple 1 [1-4] r2c2"));
    expect_unique_and_minimal(free);
  }
}

TEST(Generate, FillsTheStartOfARangeOrAChoice) {
  const Assignment grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Generated made = made_from("size: 4\nsum ?|15 r1c1 r1c2\nsum ?..3|20..22 r2c3 r2c4", {.grid = grid});
  EXPECT_THAT(made.text, HasSubstr("sum 3|15 r1c1 r1c2"));
  EXPECT_THAT(made.text, testing::ContainsRegex("sum ([01]\\.\\.|2\\|)?3\\|20\\.\\.22 r2c3 r2c4"));
  expect_unique_and_minimal(made);
}

TEST(Generate, AimsAtAGrid) {
  const Assignment grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Generated made = made_from("size: 4\ncage ? r1c1 r1c2", {.rules = {"thermo"}, .grid = grid});
  EXPECT_EQ(made.solution, grid);
  EXPECT_THAT(made.text, HasSubstr("cage 3 r1c1 r1c2"));
  expect_unique_and_minimal(made);
  EXPECT_THAT(refusal_of("size: 4\nthermo r1c2 r1c1", {.grid = grid}), HasSubstr("s:2:1: the intended grid breaks"));
  EXPECT_THAT(refusal_of("size: 4\ncage ? r1c1 r2c3", {.grid = grid}), HasSubstr("s:2: no value"));
}

struct OwnRule {
  std::string text;  // defines `mine`
  bool (*lies_well)(const Clue&);
};

bool are_neighbours(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1; }

bool on_a_cell(const Clue& clue) { return cells_named(clue).size() == 1; }
bool on_a_line(const Clue& clue) {
  const Cells cells = cells_named(clue);
  return cells.size() > 1 && std::ranges::adjacent_find(cells, std::not_fn(are_neighbours)) == cells.end();
}
bool on_an_edge(const Clue& clue) { return on_a_line(clue) && cells_named(clue).size() == 2; }
bool on_a_corner(const Clue& clue) {
  return std::ranges::count(Geometry::standard(4).blocks(2, 2), cells_named(clue)) == 1;
}
bool outside(const Clue& clue) { return on_a_line(clue) && cells_named(clue).size() == 4 && clue.step != Step(); }
bool in_a_cage(const Clue& clue) {
  const Cells cells = cells_named(clue);
  return std::ranges::is_sorted(cells) && std::ranges::all_of(cells, [&](Cell a) {
           return std::ranges::any_of(cells, [&](Cell b) { return are_neighbours(a, b); });
         });
}

TEST(Generate, PlacesTheSettersRulesByTheirForm) {
  const std::vector<OwnRule> rules{
      {"define mine(c) = c < 2\ndraw mine as cell", on_a_cell},
      {"define mine(n, a, b) = a * b == n\ndraw mine as edge", on_an_edge},
      {"define mine(n, cells) = sum(cells) == n\ndraw mine as corner", on_a_corner},
      {"define mine(n, cells) = cells[1] + 2 * cells[2] == n\ndraw mine as outside", outside},
      {"define mine(cells) = cells[1] == max(cells)\ndraw mine as line", on_a_line},
      {"define mine(n, cells) = n == 1000 * sum(cells) + min(cells)\ndraw mine as cage", in_a_cage},
      {"define mine(lo, hi, cells) = 50 * min(cells) == lo and 70 * max(cells) == hi\ndraw mine as cage", in_a_cage},
      {"define mine(n, cells) = sum(cells) == n", in_a_cage},
  };
  for (const OwnRule& rule : rules) {
    const Generated made = made_from("size: 4\n" + rule.text, {.rules = {"mine"}, .seed = 1});
    expect_unique_and_minimal(made);
    EXPECT_GT(std::ssize(made.puzzle.clues), made.givens) << made.text;
    for (const Clue& clue : made.puzzle.clues) EXPECT_TRUE(clue.rule->assigns || rule.lies_well(clue)) << made.text;
  }
}

TEST(Generate, PlacesALibrarysRule) {
  const Generated made = made_from("size: 4\ninclude japanese-sums\ndraw japanese-sums as outside",
                                   {.rules = {"japanese-sums"}, .seed = 1});
  EXPECT_THAT(made.text, HasSubstr("\njapanese-sums "));
}

TEST(Generate, FillsSeveralValuesAndLargeOnes) {
  const Assignment grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Generated made = made_from(
      "size: 4\ndefine both(s, p, cells) = sum(cells) == s and product(cells) == p\n"
      "both ? ? r1c3 r1c4 r2c1 r2c2 r3c3\nquadruple ? r3c1 r3c2 r4c1 r4c2",
      {.grid = grid});
  EXPECT_THAT(made.text, HasSubstr("both 18 576 r1c3"));
  expect_unique_and_minimal(made);
}

std::multiset<std::set<Cell>> cells_of_clues(const Puzzle& puzzle, Symmetry symmetry) {
  std::multiset<std::set<Cell>> all;
  for (const Clue& clue : puzzle.clues) {
    std::set<Cell> cells;
    for (Cell cell : cells_named(clue)) {
      if (symmetry == Symmetry::rotation) cell.row = puzzle.geometry.height + 1 - cell.row;
      if (symmetry != Symmetry::none) cell.column = puzzle.geometry.width + 1 - cell.column;
      cells.insert(cell);
    }
    all.insert(cells);
  }
  return all;
}

TEST(Generate, SymmetricCluesAreMinimalByOrbit) {
  for (const Symmetry symmetry : {Symmetry::rotation, Symmetry::mirror}) {
    for (const char* rule : {"given", "cage", "thermo", "odd", "little-killer", "x-sum", "white-dot"}) {
      const Generated made = made_from("size: 4", {.rules = {rule}, .seed = 3, .symmetry = symmetry});
      SCOPED_TRACE(made.text);
      EXPECT_EQ(brute_solutions(made.puzzle), std::vector<Assignment>{made.solution});
      EXPECT_EQ(cells_of_clues(made.puzzle, symmetry), cells_of_clues(made.puzzle, Symmetry::none));
      Offers clues;
      for (const Clue& clue : made.puzzle.clues) clues.push_back({clue});
      const std::vector<Orbit> orbits = paired_up(clues, symmetry, made.puzzle.geometry);
      for (int i = 0; i < std::ssize(orbits); ++i) {
        std::vector<Orbit> others = orbits;
        others.erase(others.begin() + i);
        EXPECT_GT(brute_solutions(with_offers({{.geometry = made.puzzle.geometry}}, offers_of(others))).size(), 1U);
      }
    }
  }
}

TEST(Generate, ASymmetricSkeletonStaysSymmetric) {
  const std::string text =
      "size: 4\ncage ? r1c1 r1c2\ncage ? r4c3 r4c4\ncage ? r2c1 r3c1\ncage ? r2c4 r3c4\n"
      "given r1c3=? r4c2=? r2c2=? r3c3=?";
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Generated made = made_from(text, {.seed = seed, .symmetry = Symmetry::rotation});
    EXPECT_EQ(cells_of_clues(made.puzzle, Symmetry::rotation), cells_of_clues(made.puzzle, Symmetry::none))
        << made.text;
  }
}

TEST(Generate, AddedFilesBecomePartOfThePuzzle) {
  const std::string added = "define times(n, a, b) = a * b == n\ndraw times as edge\nthermo r1c1 r1c2";
  Job job;
  const auto [verdict, made, views] =
      app::generate({.rows = 4, .columns = 4, .reading = {.additions = {{"added", added}}}, .rules = {"times"}}, job);
  ASSERT_EQ(verdict, Verdict::unique);
  EXPECT_THAT(made.text, HasSubstr("thermo r1c1 r1c2"));
  expect_unique_and_minimal(made, "thermo r1c1 r1c2");
}

TEST(Generate, TheGridNeedNotBeSquare) {
  Job job;
  const auto [verdict, made, views] =
      app::generate({.rows = 4, .columns = 6, .rules = {"cage"}, .symmetry = "rotation"}, job);
  ASSERT_EQ(verdict, Verdict::unique);
  EXPECT_THAT(made.text, testing::StartsWith("size: 4x6\n"));
  EXPECT_EQ(made.solution.size(), 24U);
  EXPECT_EQ(cells_of_clues(made.puzzle, Symmetry::rotation), cells_of_clues(made.puzzle, Symmetry::none));
}

TEST(Generate, EveryStageHeedsAStop) {
  const Skeleton skeleton("size: 4\ncage ? r1c1 r1c2", "s");
  const Puzzle& puzzle = skeleton.fixed();
  Dice dice(1);
  Job running;
  const std::vector<Assignment> sample = sample_grids(puzzle, dice, running);
  const Offers offers = fillings(puzzle, skeleton.holes().front(), sample, dice, running);

  std::stop_source source;
  source.request_stop();
  Job stopped(source.get_token());
  EXPECT_THROW(sample_grids(puzzle, dice, stopped), Interrupted);
  EXPECT_THROW(fillings(puzzle, skeleton.holes().front(), sample, dice, stopped), Interrupted);
  EXPECT_THROW(census(puzzle, offers, sample, stopped), Interrupted);
  EXPECT_EQ(app::generate({.rules = {"cage"}}, stopped).verdict, Verdict::unknown);
}

TEST(Generate, MakesNothingOfABrokenSkeleton) {
  Job job;
  EXPECT_FALSE(generate(Skeleton("size: 4\ngiven r1c1=1 r1c2=1", "s"), {}, job));
}

TEST(Generate, RefusesWhatItCannotDo) {
  for (const char* rule : {"regex", "any-of", "chaos-construction"}) {
    EXPECT_THAT(refusal_of("size: 4", {.rules = {rule}}), HasSubstr("cannot place"));
  }
  EXPECT_THAT(refusal_of("size: 4", {.rules = {"cgae"}}), HasSubstr("did you mean 'cage'"));
  EXPECT_THAT(refusal_of("given r1c1-r1c3=?"), HasSubstr("s:1:17: this '?' stands for several"));
  EXPECT_THAT(refusal_of("size: 4", {.rules = {"v", "x", "all-xv-given"}, .symmetry = Symmetry::mirror}),
              HasSubstr("cannot be made symmetric"));
  EXPECT_THAT(refusal_of("sum ?..900000 r1c1 r1c2"), HasSubstr("too wide"));
  EXPECT_THAT(refusal_of("any-of\ncage ? r1c1\nend"), HasSubstr("inside a block"));
}

TEST(Generate, OnlyItReadsAnOpenValue) {
  for (const char* text : {"cage ? r1c1 r1c2", "given r1c1=?", "define fits(n, c) = c == n\nfits ? r1c1"}) {
    EXPECT_THAT([&] { read_puzzle(text, "p"); }, testing::ThrowsMessage<InputError>(HasSubstr("satoku generate")));
  }
}

TEST(Generate, AConflictLimitIsNoAnswer) {
  const Puzzle puzzle =
      read_puzzle("anti-knight\nanti-king\nanti-consecutive\ndiagonal-up\ndiagonal-down\nwindoku", "p");
  Job job({}, {.engine = SolverChoice::Engine::cryptominisat});
  Search search(puzzle, job);
  search.limit_conflicts(1);
  EXPECT_THROW(search.find(), OutOfConflicts);
  search.limit_conflicts(no_conflict_limit);
  EXPECT_FALSE(search.find());
}

}  // namespace
}  // namespace satoku
