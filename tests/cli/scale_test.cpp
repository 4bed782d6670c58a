// Past one core: another program as the solver, split puzzles, and batches on several threads.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

#include "process.hpp"

namespace satoku {
namespace {

class Scale : public ShellTest {
 protected:
  Finished with_mock(const std::string& body, const std::string& options = "") const {
    write("mock", body);
    return shell("mkdir -p tmp; TMPDIR=tmp satoku unique 'size: 4' --solver-command 'sh mock' " + options +
                 "; code=$?; ls -A tmp; exit $code");
  }

  std::vector<int> counts_of_parts(const std::string& puzzle, int parts) const {
    write("p.sudoku", puzzle);
    const Finished run =
        shell(fmt::format("rm -rf d; satoku split p.sudoku --parts {} -o d | HOME=$PWD parallel --will-cite satoku "
                          "count --json | tr -dc '0-9\\n'",
                          parts));
    EXPECT_EQ(run.exit, 0) << run.err;
    std::vector<int> counts;
    std::istringstream lines(run.out);
    for (int count = 0; lines >> count;) counts.push_back(count);
    EXPECT_EQ(std::ssize(counts), parts);
    return counts;
  }
};

TEST_F(Scale, RealSolversAnswer) {
  for (const std::string command : {"cadical -q", "cryptominisat5 --verb '0' {}"}) {
    const std::string option = fmt::format(" --solver-command \"{}\"", command);
    EXPECT_EQ(shell("satoku unique .234341221434321" + option).exit, 0);
    EXPECT_THAT(shell("satoku unique 'size: 4' --json" + option).out, testing::HasSubstr("\"multiple\""));
    EXPECT_EQ(shell("satoku candidates 12.............." + option).out,
              shell("satoku candidates 12..............").out);
  }
}

TEST_F(Scale, ASolverThatMisbehavesIsAnError) {
  for (const char* body :
       {"exit 20", "echo s UNSATISFIABLE; kill -9 $$", "echo s UNSATISFIABLE; exit 10", "echo s UNSATISFIABLE; exit 1",
        "echo s SATISFIABLE; echo v 1 0; exit 10", "echo s UNKNOWN", "cadical -q $1 | grep -v ^s"}) {
    const Finished run = with_mock(body);
    EXPECT_EQ(run.exit, 4) << body;
    EXPECT_EQ(run.out, "") << body;
    EXPECT_THAT(run.err, testing::HasSubstr("the solver 'sh'"));
  }
  for (const char* command : {"./absent", "", "\"\"", "a\\"}) {
    EXPECT_EQ(shell(fmt::format("satoku unique 'size: 4' --solver-command '{}'", command)).exit, 2) << command;
  }
}

TEST_F(Scale, AStopEndsTheSolversChildren) {
  const Finished run = with_mock("trap '' TERM; exec 9>lock; flock 9; sleep 100 & wait", "--timeout 0.3");
  EXPECT_EQ(run.exit, 3);
  EXPECT_THAT(run.out, testing::Not(testing::HasSubstr(".cnf")));
  EXPECT_EQ(shell("flock -w 10 lock true").exit, 0);
}

TEST_F(Scale, PartsAreBalancedAndAddUp) {
  for (const int parts : {1, 5, 8}) {
    int total = 0;
    for (const int count : counts_of_parts("size: 4\n", parts)) {
      EXPECT_NEAR(count, 288.0 / parts, 0.3 * 288 / parts);
      total += count;
    }
    EXPECT_EQ(total, 288);
  }
}

TEST_F(Scale, PartsDivideUnknownsButNotHelpers) {
  const std::string puzzle = "size: 4\ngrid:\n1234\n3412\n2143\n4321\n\nhelper H in 1..9\nunknown A[2] in -1..0\n";
  EXPECT_THAT(counts_of_parts(puzzle, 6), testing::UnorderedElementsAre(1, 1, 1, 1, 0, 0));
}

TEST_F(Scale, SplitsAreRepeatableAndNeverMix) {
  EXPECT_EQ(shell("for d in a b/; do satoku split 'size: 4' --parts 3 -o $d; done; diff -r a b").exit, 0);
  EXPECT_EQ(shell("satoku split 'size: 4' --parts 2 -o a").exit, 2);
  EXPECT_EQ(shell("satoku split 'size: 9' --parts 9999 -o c --timeout 0.05").exit, 3);
  EXPECT_EQ(shell("diff -r a b; ls -A").out, "a\nb\n");
}

TEST_F(Scale, ABatchKeepsItsOrder) {
  std::string lines;
  for (int i = 0; i < 300; ++i) lines += i % 50 == 0 ? "size: 6\n" : i % 7 == 0 ? "cgae\n" : "12..............\n";
  write("lines", lines);
  const std::string alone = shell("satoku count lines --batch --limit 500 --threads 1").out;
  EXPECT_THAT(alone, testing::HasSubstr("\n300: "));
  EXPECT_EQ(shell("satoku count lines --batch --limit 500 --threads 3").out, alone);
}

TEST_F(Scale, ABatchAnswersBeforeItsNextLineComes) {
  EXPECT_EQ(shell("mkfifo back; { echo 'size: 4'; read -t 10 answer <&3; echo $answer >seen; } 3<back |"
                  "satoku count - --batch --threads 3 >back")
                .exit,
            0);
  EXPECT_THAT(read("seen"), testing::HasSubstr("288"));
}

}  // namespace
}  // namespace satoku
