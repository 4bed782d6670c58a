// Candidates, their counts and random solutions, against a plain list of the solutions.
#include "queries/candidates.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <random>
#include <set>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "puzzle/board.hpp"
#include "queries/random_solution.hpp"

namespace satoku {
namespace {

// Each is 16 digits, the unknown A and the helper H.
std::vector<Assignment> every_filling() {
  std::vector<Assignment> partial = {{}};
  for (std::size_t at = 0; at < 18; ++at) {
    std::vector<Assignment> longer;
    for (const Assignment& start : partial) {
      for (int value = 1; value <= (at < 16 ? 4 : 2); ++value) {
        bool clash = false;
        for (std::size_t seen = 0; seen < at && at < 16; ++seen) {
          const bool same_box = seen / 8 == at / 8 && seen % 4 / 2 == at % 4 / 2;
          clash = clash || (start[seen] == value && (seen / 4 == at / 4 || seen % 4 == at % 4 || same_box));
        }
        if (!clash) longer.emplace_back(start).push_back(value);
      }
    }
    partial = longer;
  }
  return partial;
}

struct ListedPuzzle {
  std::string text = "size: 4\nunknown A in 1..2\nhelper H in 1..2\ndefine lifted(c) = c * A + H\n";
  std::vector<Assignment> solutions;
};

ListedPuzzle listed_puzzle(unsigned seed) {
  static const std::vector<Assignment> fillings = every_filling();
  std::mt19937 random(seed);
  ListedPuzzle listed{.solutions = fillings};
  const Assignment& planted = fillings[random() % fillings.size()];
  for (unsigned clue = 0; clue < 2 + seed % 6; ++clue) {
    const std::array<std::size_t, 3> at = {random() % 16, random() % 16, 16 + random() % 2};
    const auto sum_in = [&](const Assignment& values) { return values[at[0]] + values[at[1]] + values[at[2]]; };
    const int total = sum_in(planted) + (random() % 8 == 0 ? 2 : 0);
    listed.text += fmt::format("require r{}c{} + r{}c{} + {} == {}\n", at[0] / 4 + 1, at[0] % 4 + 1, at[1] / 4 + 1,
                               at[1] % 4 + 1, at[2] == 16 ? "A" : "H", total);
    std::erase_if(listed.solutions, [&](const Assignment& values) { return sum_in(values) != total; });
  }
  return listed;
}

using CellValue = std::function<int(const Assignment&, std::size_t)>;

int row_cycle_order(const Assignment& grid, std::size_t cell) {
  int order = 1;
  const auto next = [&](std::size_t at) { return cell / 4 * 4 + static_cast<std::size_t>(grid[at] - 1); };
  for (std::size_t at = next(cell); at != cell; at = next(at)) ++order;
  return order;
}

void expect_marks(const CandidateRows& rows, const ListedPuzzle& listed, const CellValue& value_of, std::size_t limit) {
  for (std::size_t cell = 0; cell < 16; ++cell) {
    std::map<int, std::set<Assignment>> answers;
    for (const Assignment& one : listed.solutions) answers[value_of(one, cell)].emplace(one.begin(), one.end() - 1);
    const CellCandidates& found = rows.at(cell / 4).at(cell % 4);
    EXPECT_TRUE(found.undecided.empty());
    ASSERT_EQ(found.possible.size(), answers.size()) << "cell " << cell;
    auto candidate = found.possible.begin();
    for (const auto& [value, having] : answers) {
      EXPECT_EQ(candidate->value, value);
      EXPECT_EQ(candidate->tally.solutions, std::min(having.size(), limit));
      EXPECT_EQ(candidate->tally.complete, having.size() <= limit);
      EXPECT_EQ(candidate->makes_unique(), having.size() == 1);
      ++candidate;
    }
  }
}

std::shared_ptr<const Layer> layer_called(const Puzzle& puzzle, const std::string& name) {
  return *std::ranges::find_if(puzzle.layers, [&](const auto& layer) { return layer->name == name; });
}

TEST(Candidates, AgreeWithBruteForce) {
  std::set<Verdict> verdicts;
  for (unsigned seed = 0; seed < 40; ++seed) {
    const ListedPuzzle listed = listed_puzzle(seed);
    SCOPED_TRACE(listed.text);
    const Puzzle puzzle = read_puzzle(listed.text, "test");
    const std::size_t limit = 1 + seed % 5;
    Job job;
    const Candidates found = find_candidates(
        puzzle, job, {{layer_called(puzzle, "row-cycle"), layer_called(puzzle, "lifted")}, limit, true});
    EXPECT_EQ(found.verdict, listed.solutions.empty() ? Verdict::none : Verdict::solved);
    const CellValue digit = [](const Assignment& one, std::size_t cell) { return one[cell]; };
    const CellValue lifted = [](const Assignment& one, std::size_t cell) { return one[cell] * one[16] + one[17]; };
    expect_marks(found.digits, listed, digit, limit);
    expect_marks(found.layers.at(0).rows, listed, row_cycle_order, limit);
    expect_marks(found.layers.at(1).rows, listed, lifted, limit);
    ASSERT_EQ(found.entries.size(), 1U);
    const CandidateRows everywhere(4, std::vector(4, found.entries[0].second));
    expect_marks(
        everywhere, listed, [](const Assignment& one, std::size_t) { return one[16]; }, limit);
    verdicts.insert(found.verdict);
  }
  EXPECT_EQ(verdicts.size(), 2U);
}

TEST(Candidates, AreCountedAlikeByEachEngineAndAnyNumberOfThreads) {
  for (unsigned seed = 0; seed < 36; ++seed) {
    const ListedPuzzle listed = listed_puzzle(seed);
    SCOPED_TRACE(listed.text);
    const std::size_t limit = std::array{1, 4, 10, 11, 30}[seed % 5];
    const auto engine = seed % 2 == 0 ? SolverChoice::Engine::automatic : SolverChoice::Engine::cryptominisat;
    Job job({}, {.engine = engine, .threads = 1 + seed % 3});
    const CellValue digit = [](const Assignment& one, std::size_t cell) { return one[cell]; };
    expect_marks(find_candidates(read_puzzle(listed.text, "test"), job, {.count_limit = limit}).digits, listed, digit,
                 limit);
  }
}

// That r1c1 is not 2 is too hard to show, and must not hold up the rest.
TEST(Candidates, AreShownAsTheyAreFound) {
  const Puzzle puzzle = read_puzzle(
      "size: 4\nhelper P[16] in 1..15\n"
      "require r1c1 != 2 or all(P[i] + P[j] != 2 * P[j] for i in 1..16 for j in 1..16 if i < j)",
      "test");
  for (const unsigned threads : {1U, 3U}) {
    const std::stop_source stop;
    Job job(stop.get_token(), {.threads = threads});
    const Candidates found =
        find_candidates(puzzle, job, {.on_progress = [&](const Candidates& so_far) {
                          if (so_far.digits[3][3].possible.size() == 4 && so_far.digits[0][0].possible.size() == 3)
                            stop.request_stop();
                        }});
    EXPECT_EQ(found.verdict, Verdict::unknown);
    EXPECT_EQ(found.digits[0][0].undecided, std::vector{2});
  }
}

TEST(Candidates, AMissingValueIsNoCandidateAndCostsNoSolution) {
  const auto low =
      std::make_shared<const Layer>(Layer{.name = "low",
                                          .value = [](Board& board, Cell cell) { return board.digit(cell); },
                                          .defined = [](Board& board, Cell cell) { return board.digit(cell) <= 2; }});
  Job job;
  const Candidates found = find_candidates(read_puzzle("size: 4\ngiven r1c1=4", "test"), job, {.layers = {low}});
  EXPECT_EQ(found.digits[0][1].possible.size(), 3U);
  EXPECT_EQ(found.layers[0].rows[0][0].possible.size(), 0U);
  EXPECT_EQ(found.layers[0].rows[0][1].possible.size(), 2U);
}

TEST(Candidates, AStopRulesNothingOut) {
  std::stop_source stop;
  stop.request_stop();
  Job job(stop.get_token());
  const Candidates found = find_candidates(read_puzzle("size: 4", "test"), job);
  EXPECT_EQ(found.verdict, Verdict::unknown);
  EXPECT_TRUE(found.digits[3][3].possible.empty());
  EXPECT_EQ(found.digits[3][3].undecided, (std::vector{1, 2, 3, 4}));
}

TEST(RandomSolution, DependsOnTheSeedAndNotOnTheSolversState) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    const ListedPuzzle listed = listed_puzzle(seed);
    SCOPED_TRACE(listed.text);
    const Puzzle puzzle = read_puzzle(listed.text, "test");
    Job job;
    Search used(puzzle, job);
    std::set<Assignment> met;
    for (unsigned draw = 0; draw < 8; ++draw) {
      std::mt19937_64 random(draw);
      const std::optional<Assignment> solution = random_solution(used, random);
      const Outcome fresh = solve_at_random(puzzle, job, draw);
      ASSERT_EQ(fresh.verdict, listed.solutions.empty() ? Verdict::none : Verdict::solved);
      ASSERT_EQ(solution.has_value(), !listed.solutions.empty());
      if (!solution) continue;
      EXPECT_EQ(*solution, fresh.solutions.at(0));
      EXPECT_EQ(std::ranges::count(listed.solutions, *solution), 1);
      met.insert(*solution);
    }
    EXPECT_GE(met.size(), listed.solutions.size() > 20 ? 4U : 0U);
  }
}

}  // namespace
}  // namespace satoku
