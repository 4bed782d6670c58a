// Who reads a rule's implied statement. A false one shows it, since it loses solutions wherever it is used.
#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include "encodings/model/expressions.hpp"
#include "encodings/plain/plain.hpp"
#include "harness.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "queries/solutions.hpp"
#include "rules/registry.hpp"

namespace satoku::brute {
namespace {

// One cell of 1..4, and a clue that it is at most 3, which claims to imply that it is at most `claimed`.
Puzzle claiming_at_most(int claimed) {
  const Rule rule{.name = "low",
                  .build = [](const Call& call) { return call.values().front() <= 3; },
                  .implied = [claimed](const Call& call) { return call.values().front() <= claimed; }};
  return {{.geometry = boxless(1, 1, 4), .clues = {{.rule = std::make_shared<Rule>(rule), .groups = {{{1, 1}}}}}}};
}

std::size_t solutions_under(const std::vector<std::string>& connectives) {
  Puzzle puzzle = claiming_at_most(2);
  for (const std::string& name : connectives) puzzle.clues = {{.rule = find_rule(name), .parts = puzzle.clues}};
  Job job;
  return count_solutions(puzzle, job, 10).solutions;
}

TEST(Implied, ReachesTheSolverWhereTheClueMustHold) {
  EXPECT_EQ(solutions_under({}), 2U);
  EXPECT_EQ(solutions_under({"all-of", "any-of"}), 2U);
  EXPECT_EQ(solutions_under({"not", "not"}), 2U);
  EXPECT_EQ(solutions_under({"not"}), 1U);
}

TEST(Implied, IsIgnoredByCheckAndThePlainEncoding) {
  EXPECT_TRUE(check(claiming_at_most(2), {3}).empty());
  const auto size_of_plain = [](const Puzzle& puzzle) {
    Board board(puzzle);
    board.require_clues();
    return encode_plain(board.model()).size();
  };
  EXPECT_EQ(size_of_plain(claiming_at_most(2)), size_of_plain(claiming_at_most(4)));
}

TEST(Implied, TheHarnessRefusesOneThatDoesNotFollow) {
  EXPECT_FATAL_FAILURE(expect_clue(claiming_at_most(2), [](const Case& c) { return c.values[0] <= 3; }), "not implied");
}

}  // namespace
}  // namespace satoku::brute
