// explain and minimize against brute force: each subset of the clues is a puzzle of its own, without switches or a
// solver, and is tried on all 288 grids of size 4.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "language/arguments.hpp"
#include "queries/explain.hpp"
#include "queries/minimize.hpp"

namespace satoku {
namespace {

const std::vector<Assignment>& small_grids() {
  static const std::vector<Assignment> grids = [] {
    std::vector<Assignment> all;
    Job job;
    for_each_solution(read_puzzle("size: 4", "empty"), job, [&](const Assignment& grid) {
      all.push_back(grid);
      return true;
    });
    EXPECT_EQ(all.size(), 288U);
    return all;
  }();
  return grids;
}

std::vector<Assignment> grids_meeting(Puzzle puzzle, const ClueSet& clues, std::optional<Hypothesis> asked = {}) {
  puzzle.clues = each(members(clues), [&](std::size_t clue) { return puzzle.clues[clue]; });
  Board board(puzzle);
  board.require_clues();
  if (asked) board.model().require(asked->statement(board));
  std::vector<Assignment> grids;
  for (const Assignment& grid : small_grids()) {
    if (Evaluator(board.model(), grid).satisfied()) grids.push_back(grid);
  }
  return grids;
}

// Clues that are true of one grid, apart from a few lies.
class SmallSetter {
 public:
  explicit SmallSetter(unsigned seed) : random_(seed), grid_(small_grids()[random_() % small_grids().size()]) {}

  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

  std::string puzzle(int family, int lies) {
    std::vector<std::string> lines;
    if (family == 1) lines = marks(false);
    if (family == 2) lines = marks(true);
    if (family == 3) lines = {"full-rank-ties any", rank(0), rank(1 + below(3))};
    for (int i = 0; i < (family == 0 ? 8 : 4); ++i) lines.push_back(clue(i < lies ? 1 : 0));
    std::ranges::shuffle(lines, random_);
    return fmt::format("size: 4\n{}\n", fmt::join(lines, "\n"));
  }

 private:
  static std::string name(int cell) { return to_string(Cell{cell / 4 + 1, cell % 4 + 1}); }
  int digit(int cell) const { return grid_[static_cast<std::size_t>(cell)]; }

  // Cages within a house, so that presolve would find the sum of the rest of it.
  std::string clue(int error) {
    const int a = below(16);
    const int kind = below(4);
    if (kind == 0) return fmt::format("given {}={}", name(a), (digit(a) + error - 1) % 4 + 1);
    const int b = kind == 1 ? a ^ 4 : a ^ 1;
    if (kind < 3) return fmt::format("cage {} {} {}", digit(a) + digit(b) + error, name(a), name(b));
    return fmt::format("cage {} {} {} {}", 10 - digit(a ^ 3) + error, name(a), name(b), name(a ^ 2));
  }

  std::vector<std::string> marks(bool kropki) const {
    std::vector<std::string> lines = {kropki ? "all-kropki-given" : "all-xv-given"};
    for (int a = 0; a < 16; ++a) {
      for (const int b : {a % 4 == 3 ? 16 : a + 1, a + 4}) {
        if (b >= 16) continue;
        const std::string cells = name(a) + " " + name(b);
        if (!kropki && digit(a) + digit(b) == 5) lines.push_back("v " + cells);
        if (kropki && std::abs(digit(a) - digit(b)) == 1) lines.push_back("white-dot " + cells);
        if (kropki && digit(a) * digit(b) == 8) lines.push_back("black-dot " + cells);
      }
    }
    return lines;
  }

  std::string rank(int row) const {
    const auto number = [&](int first, int step) {
      return digit(first) * 1000 + digit(first + step) * 100 + digit(first + 2 * step) * 10 + digit(first + 3 * step);
    };
    int place = 1;
    for (int i = 0; i < 4; ++i) {
      for (const int other : {number(4 * i, 1), number(4 * i + 3, -1), number(i, 4), number(12 + i, -4)}) {
        place += other < number(4 * row, 1) ? 1 : 0;
      }
    }
    return fmt::format("full-rank {} r{}c1 right", place, row + 1);
  }

  std::mt19937 random_;
  Assignment grid_;
};

class ClueSets : public testing::TestWithParam<int> {};

TEST_P(ClueSets, ConflictsAreUnsatisfiableAndMinimal) {
  int conflicts = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    SmallSetter setter(seed);
    const std::string text = setter.puzzle(GetParam(), setter.below(3));
    SCOPED_TRACE(fmt::format("seed {}\n{}", seed, text));
    const Puzzle puzzle = read_puzzle(text, "random");
    std::optional<Hypothesis> asked;
    if (seed % 2 == 1) {
      const std::string cell = to_string(Cell{1 + setter.below(4), 1 + setter.below(4)});
      const std::array forms{cell + "=", cell + " != ", "row_cycle(" + cell + ") == ", cell + " - r1c1 >= "};
      asked = read_hypothesis(forms[seed / 2 % forms.size()] + std::to_string(1 + setter.below(4)), puzzle);
    }
    Job job;
    const Explanation explanation = explain(puzzle, job, asked);
    const auto solutions = grids_meeting(puzzle, ClueSet(puzzle.clues.size(), true), asked);
    ASSERT_EQ(explanation.outcome.verdict, solutions.empty() ? Verdict::none : Verdict::solved);
    if (!solutions.empty()) {
      EXPECT_EQ(std::ranges::count(solutions, explanation.outcome.solutions.at(0)), 1);
      continue;
    }
    ++conflicts;
    ClueSet conflict(puzzle.clues.size());
    for (const std::size_t clue : explanation.conflict) conflict[clue] = true;
    EXPECT_TRUE(explanation.minimal);
    EXPECT_TRUE(grids_meeting(puzzle, conflict, asked).empty());
    for (const std::size_t clue : explanation.conflict) {
      EXPECT_FALSE(grids_meeting(puzzle, without(conflict, clue), asked).empty()) << puzzle.clues[clue].text;
    }
  }
  EXPECT_GE(conflicts, 10);
}

TEST_P(ClueSets, SpareCluesAreExactAndMinimalPuzzlesHaveNone) {
  int unique = 0;
  for (unsigned seed = 0; seed < 100 && unique < 8; ++seed) {
    const std::string text = SmallSetter(seed).puzzle(GetParam(), 0);
    SCOPED_TRACE(fmt::format("seed {}\n{}", seed, text));
    const Puzzle puzzle = read_puzzle(text, "random");
    const ClueSet all(puzzle.clues.size(), true);
    const auto solutions = grids_meeting(puzzle, all);
    Job job;
    const Redundancy result = minimize(puzzle, job, all, true);
    ASSERT_EQ(result.outcome.verdict, solutions.size() == 1 ? Verdict::unique : Verdict::multiple);
    ASSERT_EQ(result.kept.has_value(), solutions.size() == 1);
    if (!result.kept) continue;
    ++unique;
    const auto spare_in = [&](const ClueSet& clues) {
      std::vector<std::size_t> spare = members(clues);
      std::erase_if(spare, [&](std::size_t clue) { return grids_meeting(puzzle, without(clues, clue)) != solutions; });
      return spare;
    };
    EXPECT_EQ(result.redundant, spare_in(all));
    EXPECT_EQ(grids_meeting(puzzle, *result.kept), solutions);
    EXPECT_TRUE(spare_in(*result.kept).empty());
  }
  EXPECT_EQ(unique, 8);
}

// Killers, negative XV, negative Kropki, and Full Rank with ties.
INSTANTIATE_TEST_SUITE_P(Families, ClueSets, testing::Range(0, 4));

TEST(Switches, ImpliedSumsGoWithTheirClue) {
  const Puzzle puzzle = read_puzzle("size: 4\ncage 6 r1c1-r1c3\ngiven r1c4=1", "innie");
  Job job;
  SubsetSearch subsets(puzzle, job);
  EXPECT_FALSE(subsets.find({true, true}));
  EXPECT_TRUE(subsets.find({false, true}));
}

// Every subset of two clues and five houses, each on a seventh of the ways to fill six cells.
TEST(Switches, HousesGoLikeClues) {
  const Puzzle puzzle = read_puzzle("size: 2x3\nboxes: none\nsum 3 r1c1 r1c2\nsame-values r1c2 r1c3 / r2c1 r2c2", "");
  const std::vector<House> houses = puzzle.geometry.houses();
  Job job;
  SubsetSearch subsets(puzzle, job, Switched::clues_and_houses);
  ASSERT_EQ(subsets.readers().size(), 7U);
  for (unsigned mask = 0; mask < 128; ++mask) {
    ClueSet on;
    for (unsigned bit = 0; bit < 7; ++bit) on.push_back(((mask >> bit) & 1U) != 0);
    for (int code = static_cast<int>(mask % 7); code < 729; code += 7) {
      Assignment grid;
      Lits assumed;
      for (int rest = code; grid.size() < 6; rest /= 3) {
        grid.push_back(rest % 3 + 1);
        assumed.push_back(subsets.search().numbering().literal(assumed.size(), grid.back()));
      }
      ClueSet met{grid[0] + grid[1] == 3, std::minmax(grid[1], grid[2]) == std::minmax(grid[3], grid[4])};
      for (const House& house : houses) {
        const Domain held(each(house.cells, [&](Cell cell) { return grid[puzzle.geometry.index_of(cell)]; }));
        met.push_back(held.size() == house.cells.size());
      }
      const auto all_met = [&](const ClueSet& set) {
        return std::ranges::all_of(members(set), [&](std::size_t member) { return met[member]; });
      };
      const bool found = subsets.find(on, assumed).has_value();
      ASSERT_EQ(found, all_met(on)) << mask << " " << code;
      ASSERT_TRUE(found || !all_met(subsets.core())) << mask << " " << code;
    }
  }
}

TEST(Switches, AStopIsNeverAConflict) {
  const Puzzle puzzle = read_puzzle("size: 4\ngiven r1c1=1 r1c2=1", "broken");
  const std::stop_source stop;
  stop.request_stop();
  Job job(stop.get_token());
  EXPECT_EQ(explain(puzzle, job).outcome.verdict, Verdict::unknown);
  EXPECT_FALSE(minimize(puzzle, job, {true, true}, true).complete);
}

}  // namespace
}  // namespace satoku
