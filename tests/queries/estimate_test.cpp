// The sampler and the estimate against counts that are known, and the estimate's ways of ending.
#include "queries/estimate.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "queries/dice.hpp"

namespace satoku {
namespace {

Puzzle puzzle_from(const std::string& text) { return read_puzzle(text, "test"); }

std::optional<LogRange> range_after(int rounds, const std::string& text, std::uint64_t seed = 1) {
  const Puzzle puzzle = puzzle_from(text);
  Job job;
  Sampler sampler(puzzle, job, seed);
  Rounds all;
  for (int done = 0; done < rounds; ++done) all.add(Rounds::run(sampler));
  return all.range();
}

// Tries every filling of six cells from 1 to 3, with every value of the unknowns. The helper comes last.
std::set<Assignment> answers_by_trial(const Puzzle& puzzle) {
  Board board(puzzle, {});
  board.require_clues();
  const std::vector<Variable>& variables = board.model().variables();
  std::set<Assignment> answers;
  Assignment values;
  const std::function<void()> extend = [&] {
    if (values.size() == variables.size()) {
      if (Evaluator(board.model(), values).satisfied()) answers.emplace(values.begin(), values.end() - 1);
      return;
    }
    for (const int value : variables[values.size()].term.node().domain) {
      values.push_back(value);
      extend();
      values.pop_back();
    }
  };
  extend();
  return answers;
}

TEST(Estimate, IsExactOnSmallPuzzlesAndCountsNoHelper) {
  std::set<std::size_t> sizes;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    const auto cell = [&] { return fmt::format("r{}c{}", roll(dice, 1, 2), roll(dice, 1, 3)); };
    std::string text = "size: 2x3\nhouses: none\ndigits: 1..3\nunknown U in 0..1\nhelper H in 1..4\n";
    for (std::uint64_t clue = 0; clue < 1 + seed % 5; ++clue) {
      text += fmt::format("require {} * {} {} H + U + {}\n", cell(), cell(), one_of<const char*>({"==", ">"}, dice),
                          roll(dice, 0, 4));
    }
    SCOPED_TRACE(text);
    const Puzzle puzzle = puzzle_from(text);
    const std::set<Assignment> answers = answers_by_trial(puzzle);
    sizes.insert(answers.size());

    Job job;
    const Estimate found = estimate_solutions(puzzle, job, 600);
    EXPECT_TRUE(found.tally.complete);
    EXPECT_EQ(found.tally.solutions, answers.size());
    EXPECT_FALSE(found.range);

    Sampler sampler(puzzle, job, seed);
    constexpr int rounds = 20;
    double total = 0;
    for (int done = 0; done < rounds; ++done) {
      std::set<Assignment> unseen = answers;
      sampler.round([&](const Assignment& solution, double log_weight) {
        EXPECT_EQ(unseen.erase({solution.begin(), solution.end() - 1}), 1U);
        total += std::pow(10, log_weight);
      });
    }
    EXPECT_NEAR(total / rounds, static_cast<double>(answers.size()), 0.15 * static_cast<double>(answers.size()));
  }
  EXPECT_GT(sizes.size(), 15U);
  EXPECT_TRUE(sizes.contains(0));
}

// The clues are true of one grid, and the last few are the founding rules.
std::string half_built(std::uint64_t seed) {
  static const Puzzle empty = puzzle_from("size: 6");
  Job job;
  const Assignment grid = solve_at_random(empty, job, seed).solutions.front();
  Dice dice(seed);
  const auto name = [](int at) { return fmt::format("r{}c{}", at / 6 + 1, at % 6 + 1); };
  std::string text = "size: 6\n";
  for (int clue = 0; clue < 3; ++clue) {
    const int a = roll(dice, 0, 17);
    const int b = roll(dice, 18, 35);
    text += fmt::format("sum {} {} {}\n", grid[a] + grid[b], name(a), name(b));
  }
  for (int clue = 0; clue < 2; ++clue) {
    const int at = roll(dice, 0, 35);
    int order = 1;
    for (int column = grid[at] - 1; column != at % 6; column = grid[at / 6 * 6 + column] - 1) ++order;
    text += fmt::format("require row_cycle({}) == {}\n", name(at), order);

    const int pointer = roll(dice, 0, 35);
    const int box = grid[pointer] - 1;
    const int target = (box / 2 * 2 + pointer / 6 % 2) * 6 + box % 2 * 3 + pointer % 3;
    text += fmt::format("psycho-look-and-say 1{} {}\n", grid[target], name(pointer));
  }
  return text + fmt::format("given {}={}\n", name(0), grid[0]);
}

// Fewer rounds than a second gives, so that the ranges are wide and can be wrong.
TEST(Estimate, HasTheCountInItsRangeNineteenTimesInTwenty) {
  constexpr int cases = 120;
  int given = 0;
  int missed = 0;
  for (std::uint64_t seed = 0; seed < cases; ++seed) {
    const std::string text = half_built(seed);
    Job job;
    const double truth = std::log10(static_cast<double>(count_solutions(puzzle_from(text), job).solutions));
    const std::optional<LogRange> range = range_after(20, text, seed);
    if (!range) continue;
    ++given;
    missed += truth < range->low || truth > range->high ? 1 : 0;
    EXPECT_NEAR(range->estimate, truth, std::log10(1.5)) << text;
  }
  EXPECT_GE(given, 100);
  EXPECT_LE(20 * missed, given);
}

void expect_about(double truth, const std::optional<LogRange>& range) {
  ASSERT_TRUE(range);
  EXPECT_LT(range->low, truth);
  EXPECT_GT(range->high, truth);
  EXPECT_LT(range->high - range->low, 2 * std::log10(1.5));
}

TEST(Estimate, KnowsTheEmptyGrid) { expect_about(std::log10(6.670903752e21), range_after(30, "size: 9")); }

TEST(Estimate, GoesBeyondAnyDouble) {
  expect_about(400 * std::log10(9), range_after(8, "size: 20\nhouses: none\ndigits: 1..9"));
}

TEST(Estimate, TakesUnknownsOfManyValues) {
  const char* text = "size: 4\nunknown A in 1..1000\nunknown B in 1..200\nrequire A > B";
  expect_about(std::log10(288.0 * (200 * 1000 - 200 * 201 / 2.0)), range_after(30, text));
}

TEST(Estimate, GivesNoRangeThatFewRoundsCarryAndNoneAroundOne) {
  Rounds rounds;
  for (int done = 0; done < 1000; ++done) rounds.add({});
  EXPECT_FALSE(rounds.range());
  for (int done = 0; done < 50; ++done) rounds.add({.log_total = 3});
  ASSERT_TRUE(rounds.range());
  EXPECT_NEAR(rounds.range()->estimate, std::log10(50'000 / 1050.0), 1e-9);
  EXPECT_EQ(rounds.range(100)->low, 2);
  rounds.add({.log_total = 5});
  EXPECT_FALSE(rounds.range());

  EXPECT_FALSE(range_after(50, ".234341221434321"));
  EXPECT_FALSE(range_after(50, "size: 4\ncage 2 r1c1 r1c2"));
}

TEST(Estimate, KeepsWhatItHasShownAtAStop) {
  const Puzzle puzzle = puzzle_from("size: 9");
  std::stop_source stop;
  Job job(stop.get_token());
  const Estimate found = estimate_solutions(puzzle, job, 600, [&](const Estimate& so_far) {
    if (so_far.range) stop.request_stop();
  });
  EXPECT_FALSE(found.tally.complete);
  ASSERT_TRUE(found.range);
  EXPECT_NEAR(found.range->estimate, 21.8, 0.3);
  EXPECT_EQ(job.log_estimate(), found.range->estimate);

  const Estimate late = estimate_solutions(puzzle_from("size: 4\ncage 2 r1c1 r1c2"), job, 600);
  EXPECT_FALSE(late.tally.complete);
  EXPECT_FALSE(late.range);
}

}  // namespace
}  // namespace satoku
