// Generated puzzles are judged without the solver, by evaluating them on every 4x4 grid.
#include "generate/generate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "puzzle/board.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

void fill_grids(Assignment& grid, std::vector<Assignment>& grids) {
  const int at = static_cast<int>(grid.size());
  if (at == 16) return grids.push_back(grid);
  for (int digit = 1; digit <= 4; ++digit) {
    bool free = true;
    for (int i = 0; i < at; ++i) {
      const bool sees = i / 4 == at / 4 || i % 4 == at % 4 || (i / 8 == at / 8 && i % 4 / 2 == at % 4 / 2);
      free = free && !(sees && grid[i] == digit);
    }
    grid.push_back(digit);
    if (free) fill_grids(grid, grids);
    grid.pop_back();
  }
}

// Requires that each unknown is a single value.
std::vector<Assignment> brute_solutions(const Puzzle& puzzle) {
  std::vector<Assignment> all;
  Assignment empty;
  fill_grids(empty, all);
  for (const Unknown& unknown : puzzle.unknowns) {
    std::vector<Assignment> longer;
    for (const Assignment& grid : all) {
      for (const int value : unknown.domain) longer.emplace_back(grid).push_back(value);
    }
    all = longer;
  }
  Board board(puzzle);
  board.require_clues();
  std::erase_if(all, [&](const Assignment& grid) { return !Evaluator(board.model(), grid).satisfied(); });
  return all;
}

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

TEST(Generate, ANegativeRuleForbidsTheMarksThatAreNotDrawn) {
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

TEST(Generate, AimsAtAGrid) {
  const Assignment grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Generated made = made_from("size: 4\ncage ? r1c1 r1c2", {.rules = {"thermo"}, .grid = grid});
  EXPECT_EQ(made.solution, grid);
  EXPECT_THAT(made.text, HasSubstr("cage 3 r1c1 r1c2"));
  expect_unique_and_minimal(made);
  EXPECT_THAT(refusal_of("size: 4\nthermo r1c2 r1c1", {.grid = grid}), HasSubstr("s:2:1: the intended grid breaks"));
  EXPECT_THAT(refusal_of("size: 4\ncage ? r1c1 r2c3", {.grid = grid}), HasSubstr("s:2: no value"));
}

TEST(Generate, MakesNothingOfABrokenSkeleton) {
  Job job;
  EXPECT_FALSE(generate(Skeleton("size: 4\ngiven r1c1=1 r1c2=1", "s"), {}, job));
}

TEST(Generate, RefusesWhatItCannotDo) {
  for (const char* rule : {"regex", "any-of", "weighted-sum", "chaos-construction"}) {
    EXPECT_THAT(refusal_of("size: 4", {.rules = {rule}}), HasSubstr("cannot draw"));
  }
  EXPECT_THAT(refusal_of("size: 4", {.rules = {"cgae"}}), HasSubstr("did you mean 'cage'"));
  EXPECT_THAT(refusal_of("given r1c1-r1c3=?"), HasSubstr("s:1:17: this '?' stands for several"));
  EXPECT_THAT(refusal_of("weighted-sum ? ? r1c1"), HasSubstr("s:1:16: a clue can have only one"));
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
  Job job;
  Search search(puzzle, job);
  search.limit_conflicts(1);
  EXPECT_THROW(search.find(), OutOfConflicts);
  search.limit_conflicts(no_conflict_limit);
  EXPECT_FALSE(search.find());
}

}  // namespace
}  // namespace satoku
