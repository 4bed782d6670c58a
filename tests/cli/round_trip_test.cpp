// satoku dimacs -> another solver's program -> satoku decode.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <tuple>

#include "process.hpp"

namespace satoku {
namespace {

// Each has one solution. Paths start at the top of the repository.
const std::vector<std::string> round_trip_puzzles = {
    "tests/cli/small.sudoku",
    "docs/examples/cycle-killer.sudoku",
    "docs/examples/psycho-look-and-say.sudoku",
};

const std::vector<std::string> solver_commands = {
    "cadical -q cnf >model",
    "minisat cnf model",
    "cryptominisat5 --verb 0 cnf >model",
};

class RoundTrip : public ShellTest, public testing::WithParamInterface<std::tuple<std::string, std::string>> {};

TEST_P(RoundTrip, FindsTheSolutionAndThenNoOther) {
  constexpr int exit_sat = 10;
  constexpr int exit_unsat = 20;
  const auto& [puzzle, solver] = GetParam();
  ASSERT_EQ(shell(fmt::format("cp '{}/{}' puzzle", SATOKU_SOURCE_DIR, puzzle)).exit, 0);

  ASSERT_EQ(shell("satoku dimacs puzzle -o cnf && satoku dimacs puzzle | cmp - cnf").exit, 0);
  ASSERT_EQ(shell(solver).exit, exit_sat);
  const Finished decoded = shell("satoku decode puzzle model --json | tee solution");
  EXPECT_EQ(decoded.exit, 0) << decoded.err;
  EXPECT_EQ(decoded.out, shell("satoku solve puzzle --json").out);

  ASSERT_EQ(shell("satoku dimacs puzzle --exclude solution -o cnf").exit, 0);
  EXPECT_EQ(shell(solver).exit, exit_unsat);
  const Finished refuted = shell("satoku decode puzzle model --json");
  EXPECT_EQ(refuted.exit, 1);
  EXPECT_THAT(refuted.out, testing::HasSubstr(R"("verdict":"none","solutions":[],"checked":false)"));
}

INSTANTIATE_TEST_SUITE_P(Examples, RoundTrip,
                         testing::Combine(testing::ValuesIn(round_trip_puzzles), testing::ValuesIn(solver_commands)));

}  // namespace
}  // namespace satoku
