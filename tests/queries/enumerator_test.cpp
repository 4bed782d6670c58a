// The tree walk against blocking clauses, where solutions are too sparse for unit propagation alone.
#include "queries/enumerator.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>
#include <set>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"

namespace satoku {
namespace {

constexpr int cells_of_6x6 = 36;

std::set<Assignment> digits_by_blocking(const Puzzle& puzzle, std::span<const Lit> assumptions) {
  Job job;
  Search search(puzzle, job);
  std::set<Assignment> found;
  while (const auto solution = search.find(assumptions)) {
    found.emplace(solution->begin(), solution->begin() + cells_of_6x6);
    search.exclude(*solution);
  }
  return found;
}

TEST(Enumerator, AgreesWithBlockingClauses) {
  std::uint64_t solver_calls = 0;
  std::size_t solutions = 0;
  for (unsigned seed = 0; seed < 8; ++seed) {
    std::mt19937 random(seed);
    std::string text = "size: 6\nhelper H[3] in 1..6\nsum 9 H[1] H[2] r1c1\ngiven r6c6=2\n";
    for (int row = 1; row <= 5; ++row) {
      const auto column = 1 + random() % 6;
      text += fmt::format("sum {} r{}c{} r{}c{} on row-cycle\n", 3 + random() % 3, row, column, row + 1, column);
      if (row <= 2) text += fmt::format("sum {} r{}c{} on psycho\n", 1 + random() % 6, row, 7 - column);
    }
    SCOPED_TRACE(text);
    const Puzzle puzzle = read_puzzle(text, "");
    Job job({}, {.engine = SolverChoice::Engine::cryptominisat});
    Search search(puzzle, job);
    Enumerator enumerator(search, job);
    enumerator.for_each({}, [](const Assignment&) { return false; });  // leaves it in the middle of a walk

    for (const Lits& assumptions : {Lits{}, Lits{search.numbering().literal(7, 3)}}) {
      std::set<Assignment> found;
      EXPECT_TRUE(enumerator.for_each(assumptions, [&](const Assignment& solution) {
        return found.emplace(solution.begin(), solution.begin() + cells_of_6x6).second;
      }));
      EXPECT_EQ(found, digits_by_blocking(puzzle, assumptions));
      solutions += found.size();
    }
    solver_calls += job.statistics().solver_calls;
  }
  EXPECT_GT(solutions, 20);
  EXPECT_GT(solver_calls, 5) << "the puzzles are too easy to test the calls to the solver";
}

// Seven helpers that differ pair by pair in six values: false, but unit propagation meets hundreds of dead ends first.
std::string too_many_pigeons() {
  std::string text = "all-of\n";
  for (int i = 1; i <= 7; ++i) {
    for (int j = 1; j < i; ++j) text += fmt::format("not clone P[{}] / P[{}]\n", i, j);
  }
  return text + "end\n";
}

// Only the solver can refute the forbidden pairs of digits, and the walk must back up no further than it did.
TEST(Enumerator, SkipsOnlyWhatTheSolverRefutes) {
  constexpr int cells = 6;
  for (unsigned seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    const auto roll = [&](unsigned sides) { return static_cast<int>(random() % sides); };
    std::set<Assignment> expected;
    for (int bits = 0; bits < 1 << cells; ++bits) {
      expected.insert(each(Domain::range(0, cells - 1), [&](int cell) { return bits >> cell & 1; }));
    }
    std::string text = "size: 1x6\ndigits: 0..1\nhouses: none\nhelper P[7] in 1..6\nany-of\nall-of\n";
    for (int pair = 0; pair < 6; ++pair) {
      const int left = roll(cells);
      const int right = roll(cells);
      const int a = roll(2);
      const int b = roll(2);
      text += fmt::format("not all-of\ngiven r1c{}={}\ngiven r1c{}={}\nend\n", left + 1, a, right + 1, b);
      std::erase_if(expected, [&](const Assignment& row) { return row[left] == a && row[right] == b; });
    }
    SCOPED_TRACE(text);
    const Puzzle puzzle = read_puzzle(fmt::format("{}end\n{}end", text, too_many_pigeons()), "");
    const bool branches = seed % 2 == 0;
    Job job({}, {.engine = branches ? SolverChoice::Engine::automatic : SolverChoice::Engine::cryptominisat});
    Search search(puzzle, job);
    std::set<Assignment> found;
    EXPECT_TRUE(Enumerator(search, job).for_each({}, [&](const Assignment& solution) {
      return found.emplace(solution.begin(), solution.begin() + cells).second;
    }));
    EXPECT_EQ(found, expected);
    EXPECT_GT(branches ? job.statistics().conflicts : job.statistics().solver_calls, 0U);
  }
}

}  // namespace
}  // namespace satoku
