// solve, unique and count against a list of all 4x4 grids, and under stops and solver faults.
#include "queries/solutions.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>
#include <thread>

#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "queries/search.hpp"
#include "queries/split.hpp"

namespace satoku {
namespace {

void fill_grids(Assignment& grid, std::vector<Assignment>& grids) {
  const std::size_t at = grid.size();
  if (at == 16) return grids.push_back(grid);
  for (int digit = 1; digit <= 4; ++digit) {
    bool clash = false;
    for (std::size_t seen = 0; seen < at; ++seen) {
      const bool same_box = seen / 8 == at / 8 && seen % 4 / 2 == at % 4 / 2;
      clash = clash || (grid[seen] == digit && (seen / 4 == at / 4 || seen % 4 == at % 4 || same_box));
    }
    if (clash) continue;
    grid.push_back(digit);
    fill_grids(grid, grids);
    grid.pop_back();
  }
}

std::vector<Assignment> all_grids() {
  Assignment grid;
  std::vector<Assignment> grids;
  fill_grids(grid, grids);
  return grids;
}

Puzzle small_puzzle(const std::string& clues = "") { return read_puzzle("size: 4\n" + clues, "test"); }

TEST(Queries, AgreeWithBruteForce) {
  const std::vector<Assignment> grids = all_grids();
  std::set<Verdict> verdicts;
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    const Assignment& planted = grids[random() % grids.size()];
    std::vector<Assignment> expected = grids;
    std::string clues;
    for (unsigned clue = 0; clue < 2 + seed % 7; ++clue) {
      const std::size_t a = random() % 16;
      const std::size_t b = random() % 16;
      const int total = planted[a] + planted[b] + (random() % 10 == 0 ? 1 : 0);
      clues += fmt::format("sum {} r{}c{} r{}c{}\n", total, a / 4 + 1, a % 4 + 1, b / 4 + 1, b % 4 + 1);
      std::erase_if(expected, [&](const Assignment& grid) { return grid[a] + grid[b] != total; });
    }
    SCOPED_TRACE(clues);
    const Puzzle puzzle = small_puzzle(clues);
    Job job;

    const Tally tally = count_solutions(puzzle, job);
    EXPECT_EQ(tally.solutions, expected.size());
    EXPECT_TRUE(tally.complete);
    EXPECT_EQ(solve(puzzle, job).verdict, expected.empty() ? Verdict::none : Verdict::solved);

    const Outcome outcome = prove_unique(puzzle, job);
    const std::size_t shown = std::min<std::size_t>(expected.size(), 2);
    EXPECT_EQ(outcome.verdict, (std::array{Verdict::none, Verdict::unique, Verdict::multiple}[shown]));
    EXPECT_EQ(std::set(outcome.solutions.begin(), outcome.solutions.end()).size(), shown);
    for (const Assignment& solution : outcome.solutions) EXPECT_EQ(std::ranges::count(expected, solution), 1);
    verdicts.insert(outcome.verdict);
  }
  EXPECT_EQ(verdicts.size(), 3U);
}

TEST(Queries, ACountIsCompleteOnlyIfNothingLiesBeyondTheLimit) {
  for (const std::uint64_t limit : {1U, 287U, 288U, 289U}) {
    Job job;
    const Tally tally = count_solutions(small_puzzle(), job, limit);
    EXPECT_EQ(tally.solutions, std::min<std::uint64_t>(limit, 288));
    EXPECT_EQ(tally.complete, limit >= 288);
  }
}

TEST(Queries, APuzzleMayHaveNoRuleAtAll) {
  Job job;
  EXPECT_EQ(prove_unique(small_puzzle("houses: none"), job).verdict, Verdict::multiple);
}

TEST(Queries, UnknownsMakeSolutionsAndHelpersDoNot) {
  Puzzle puzzle = small_puzzle("given r1c1=1 r1c2=2 r1c3=3 r1c4=4");
  puzzle.unknowns = {{.name = "A", .domain = {1, 5}}, {.name = "H", .domain = {0, 1, 2}, .helper = true}};
  Job job;
  EXPECT_EQ(count_solutions(puzzle, job).solutions, 2U * 288 / 24);
}

// Branching settles so small a puzzle unless an engine is named, and only the engine meets the blocking clause.
TEST(Queries, AnyOneEntryButAHelperMakesASecondSolution) {
  const std::vector<std::string> entries{"r1c1", "r1c2", "r2c1", "r2c2", "A", "H", "B[1]", "B[2]"};
  for (const std::string& open : entries) {
    std::string text = "size: 2\nhouses: none\nunknown A in 1..2\nhelper H in 1..2\nunknown B[2] in 1..2\n";
    for (const std::string& entry : entries) text += entry == open ? "" : fmt::format("given {}=1\n", entry);
    for (const auto engine : {SolverChoice::Engine::automatic, SolverChoice::Engine::cryptominisat}) {
      Job job({}, {.engine = engine});
      EXPECT_EQ(prove_unique(read_puzzle(text, ""), job).verdict, open == "H" ? Verdict::unique : Verdict::multiple)
          << open;
    }
  }
}

TEST(Queries, SplitsPutEachSolutionInOneShare) {
  const std::vector<Assignment> grids = all_grids();
  for (const int parts : {2, 3, 7, 300}) {
    Job job;
    const std::vector<Share> shares = split_solutions(small_puzzle(), parts, job);
    ASSERT_EQ(std::ssize(shares), parts);
    for (const Assignment& grid : grids) {
      const auto is_met = [&](const Restriction& limit) {
        const int digit = grid[4 * (limit.cell.row - 1) + limit.cell.column - 1];
        return limit.min <= digit && digit <= limit.max;
      };
      const auto has_grid = [&](const Share& share) {
        return !share.is_empty && std::ranges::all_of(share.restrictions, is_met);
      };
      ASSERT_EQ(std::ranges::count_if(shares, has_grid), 1) << parts << " parts";
    }
  }
}

TEST(Queries, AStopBeforeTheSearchIsUnknownEvenWithoutASolution) {
  for (const bool while_building : {false, true}) {
    const std::stop_source stop;
    Puzzle puzzle = small_puzzle("given r1c1=1 r1c2=1");
    Rule stopping = *puzzle.clues.back().rule;
    stopping.build = [&](const Call&) { return Expr(!stop.request_stop()); };
    puzzle.clues.back().rule = std::make_shared<const Rule>(stopping);
    if (!while_building) stop.request_stop();

    Job job(stop.get_token());
    EXPECT_EQ(prove_unique(puzzle, job).verdict, Verdict::unknown);
    EXPECT_EQ(solve(puzzle, job).verdict, Verdict::unknown);
    EXPECT_FALSE(count_solutions(puzzle, job).complete);
  }
}

// This solver finds the 1 in a grid of one cell, and hangs once that is ruled out.
TEST(Queries, AStopAfterTheFirstSolutionIsNeverUnique) {
  const std::string script = "grep -qx -e '-1 0' \"$0\" && exec sleep 60; echo s SATISFIABLE; echo v 1 -2 0";
  const std::stop_source stop;
  Job job(stop.get_token(), {.command = {"sh", "-c", script}});
  const std::jthread watcher([&](const std::stop_token& over) {
    while (job.solutions() == 0 && !over.stop_requested()) std::this_thread::yield();
    stop.request_stop();
  });
  const Outcome outcome = prove_unique(read_puzzle("size: 1\ndigits: 1..2", ""), job);
  EXPECT_EQ(outcome.verdict, Verdict::unknown);
  EXPECT_EQ(outcome.solutions, std::vector<Assignment>{{1}});
}

TEST(Queries, AStopKeepsTheCountSoFar) {
  const std::stop_source stop;
  Job job(stop.get_token());
  const std::jthread watcher([&](const std::stop_token& over) {
    while (job.solutions() < 5 && !over.stop_requested()) std::this_thread::yield();
    stop.request_stop();
  });
  const Tally tally = count_solutions(Puzzle{}, job);
  EXPECT_GE(tally.solutions, 5U);
  EXPECT_FALSE(tally.complete);
}

// Ignores its clauses and always gives one answer.
class StubbornSolver final : public Solver {
 public:
  StubbornSolver(Satisfiability answer, Assignment grid) : answer_(answer), grid_(std::move(grid)) {}

  void add_clause(std::span<const Lit> /*clause*/) override {}
  Valuation valuation() const override {
    Valuation values(1);
    for (const int digit : grid_) {
      for (int value = 1; value <= 4; ++value) values.push_back(value == digit);
    }
    return values;
  }
  Lits failed_assumptions() const override { return {}; }
  std::uint64_t conflicts() const override { return 0; }

 private:
  void declare(int /*variables*/) override {}
  Satisfiability search(std::span<const Lit> /*assumptions*/, const std::stop_token& /*stop*/,
                        std::uint64_t /*max_conflicts*/) override {
    return answer_;
  }

  Satisfiability answer_;
  Assignment grid_;
};

TEST(Search, DoesNotTakeTheSolversWord) {
  const Assignment grid = all_grids().front();
  const Puzzle empty = small_puzzle();
  const Puzzle other = small_puzzle("given r1c1=2");
  Job job;
  const auto claim = [](const Assignment& claimed) {
    return std::make_unique<StubbornSolver>(Satisfiability::sat, claimed);
  };
  EXPECT_THROW(Search(other, job, claim(grid)).find(), SelfCheckFailed);
  EXPECT_THROW(Search(empty, job, claim(Assignment(16, 0))).find(), SelfCheckFailed);
  EXPECT_THROW(Search(empty, job, std::make_unique<StubbornSolver>(Satisfiability::unknown, grid)).find(), Interrupted);

  Search search(empty, job, claim(grid));
  EXPECT_EQ(search.find(), grid);
  EXPECT_THROW(search.find(Lits{search.numbering().literal(0, 2)}), SelfCheckFailed);
  search.exclude(grid);
  EXPECT_THROW(search.find(), SelfCheckFailed);
}

// Each takes three cells of boxes 1, 3, 5 and 9, and six cells of a box give at most 39.
const std::string sums_of_157 =
    "sum 79 r1c1 r2c2 r3c3 r1c7 r2c8 r3c9 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9\n"
    "sum 78 r1c2 r2c3 r3c1 r1c8 r2c9 r3c7 r4c5 r5c6 r6c4 r7c8 r8c9 r9c7\n";

TEST(Search, AddsUpSumsThatOverlap) {
  for (const auto engine : {SolverChoice::Engine::automatic, SolverChoice::Engine::cryptominisat}) {
    Job job({}, {.engine = engine});
    EXPECT_EQ(prove_unique(read_puzzle(sums_of_157, "p"), job).verdict, Verdict::none);
    EXPECT_EQ(job.statistics().clauses, 2);  // the contradiction that the linear program leaves
  }
}

TEST(Search, WritesNoClauseForAnEasyPuzzleUnlessASolverIsNamed) {
  for (const auto engine : {SolverChoice::Engine::automatic, SolverChoice::Engine::cryptominisat}) {
    Job job({}, {.engine = engine});
    EXPECT_EQ(prove_unique(read_puzzle("cage 10 r1c1-r1c3\nanti-knight", "p"), job).verdict, Verdict::multiple);
    EXPECT_EQ(job.statistics().clauses == 0, engine == SolverChoice::Engine::automatic);
  }
}

// Nine helpers that differ in eight values are too much for one turn, and both engines must know what was ruled out.
TEST(Search, TakesTurnsWithTheSolver) {
  const Puzzle puzzle = read_puzzle(
      "size: 2\nhelper P[9] in 1..8\n"
      "require r1c1 == 1 or all(P[i] + P[j] != 2 * P[j] for i in 1..9 for j in 1..9 if i < j)",
      "p");
  Job job;
  const Outcome outcome = prove_unique(puzzle, job);
  EXPECT_EQ(outcome.verdict, Verdict::unique);
  EXPECT_GT(job.statistics().solver_calls, 1U);
}

TEST(Search, KeepsWhatWasExcludedWhenItEncodesAgain) {
  // The first two sums are tight, and to have a 1 in r9c1 is a hard question.
  const Puzzle puzzle =
      read_puzzle("sum 28 r4c1 r5c2 r6c3 r1c5\nsum 28 r4c2 r5c3 r6c1 r2c4\nany-of\ngiven r9c1=2..9\nall-of\n" +
                      sums_of_157 + "end\nend",
                  "p");
  Job job({}, {.engine = SolverChoice::Engine::cryptominisat});
  Search search(puzzle, job);
  const Assignment solution = search.find().value();
  search.exclude(solution);
  search.exclude(search.find().value());  // so that the check against the last one cannot stand in
  const std::size_t clauses = search.formula().size();
  EXPECT_FALSE(search.find(Lits{search.numbering().literal(72, 1)}));
  ASSERT_LT(search.formula().size(), clauses);

  EXPECT_TRUE(search.find());
  Lits same_again;
  for (const int digit : solution) same_again.push_back(search.numbering().literal(same_again.size(), digit));
  EXPECT_FALSE(search.find(same_again));
}

TEST(Search, NoAnswerIsNeverNoSolution) {
  const Assignment grid = all_grids().front();
  const Puzzle empty = small_puzzle();
  Job job;
  Search search(empty, job, std::make_unique<StubbornSolver>(Satisfiability::unknown, grid));
  search.exclude(grid);
  EXPECT_THROW(search.find(), Interrupted);
  search.limit_conflicts(1);
  EXPECT_THROW(search.find(), OutOfConflicts);
}

}  // namespace
}  // namespace satoku
