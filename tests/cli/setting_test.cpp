// A half-built puzzle on the command line: clues given as text, counts, suggestions, and files for other folders.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "process.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;
using testing::Not;

class Setting : public ShellTest {
 protected:
  std::string said(const std::string& script) const {
    const Finished run = shell(script);
    return run.out + run.err;
  }
  nlohmann::json result_of(const std::string& script) const {
    return nlohmann::json::parse(shell(script + " --json").out);
  }
};

TEST_F(Setting, ATextWithAnOpenValueIsNoPath) {
  write("p", "size: 4\ndefine gap(n, cells) = max(cells) - min(cells) == n\ndefine corner(n) = r1c1 == n\n");
  EXPECT_THAT(said("satoku candidates p --with 'gap ? r1c1 r1c2'"), HasSubstr("\n  1..3\n"));
  EXPECT_THAT(said("satoku candidates p --with 'corner ?'"), HasSubstr("\n  1..4\n"));
  EXPECT_EQ(shell("satoku generate p --with 'gap ? r1c1 r1c2' --seed 1").exit, 0);
  EXPECT_THAT(said("satoku count p --with 'gap ? r1c1 r1c2'"), HasSubstr("left open"));
  for (const std::string command : {"candidates p --with", "candidates", "generate", "solve"})
    EXPECT_THAT(said("satoku " + command + " 'cgae ? r1c1 r1c2'"), HasSubstr("did you mean 'cage'?")) << command;
  EXPECT_THAT(said("satoku candidates 'part ?.sudoku'"), HasSubstr("no such file"));
}

TEST_F(Setting, EachAddedTextHasItsOwnPlaces) {
  EXPECT_THAT(said("satoku candidates 'size: 4' --with 'cage ? r1c1 r1c2' --with 'cage ? r3c1 r3c2' --each"),
              HasSubstr("<with>: line 1, column 6: cage ? r1c1 r1c2\n  3..7\n"
                        "<with 2>: line 1, column 6: cage ? r3c1 r3c2\n  3..7\n"));
  write("more", "cage ? r1c1 r1c2\n");
  EXPECT_EQ(shell("satoku candidates 'size: 4' --with more --with more").exit, 0);
}

TEST_F(Setting, APuzzleInAnotherFolderFindsItsIncludes) {
  shell("mkdir -p set far/down && ln -s far/down link");
  write("set/rule", "define low(c) = c < 3\n");
  write("set/p", "size: 4\ninclude \"rule\"  # include \"rule\"\nlow r1c1\n");
  const auto expect_opens = [&](const std::string& output, const std::string& file, const std::string& path) {
    EXPECT_EQ(shell("satoku generate set/p --rules cage --seed 1 -o " + output + " && satoku unique " + file).exit, 0);
    EXPECT_THAT(read(file), HasSubstr("\ninclude \"" + path + "\"  # include \"rule\"\n"));
  };
  expect_opens("set/q", "set/q", "rule");
  expect_opens("q", "q", "set/rule");
  expect_opens("link/q", "link/q", "../../set/rule");
  expect_opens("many/ --count 2", "many/puzzle-2.sudoku", "../set/rule");
  EXPECT_EQ(said("satoku convert set/p -o far/c && satoku count far/c"), said("satoku count set/p"));
  EXPECT_EQ(shell("satoku split set/p --parts 2 -o parts && satoku count parts/part-1.sudoku").exit, 0);
}

TEST_F(Setting, AStoppedCountKeepsWhatItSaw) {
  const auto counts = result_of("satoku candidates 'size: 6' --counts 1000000000 --timeout 2")["counts"];
  EXPECT_GT(counts[0][0][0]["count"], 100);
  EXPECT_EQ(counts[0][0][0]["complete"], false);
  int in_last_cell = 0;
  for (const auto& value : counts[5][5]) in_last_cell += value["count"].get<int>();
  EXPECT_GE(in_last_cell, counts[0][0][0]["count"]);
}

TEST_F(Setting, CountsAndTriedValuesReadPlainly) {
  const std::string counts = said("satoku candidates 'size: 4' --counts 1");
  EXPECT_THAT(counts, HasSubstr("r1c1  1:2+  2:2+"));
  EXPECT_THAT(counts, Not(HasSubstr("*")));
  write("p", "size: 6\ndefine prod(n, cells) = product(cells) == n\nprod ? r4c5 r4c6 r5c6 r6c6\n");
  EXPECT_THAT(said("satoku candidates p"), testing::ContainsRegex("Only [0-9]+ values from 0 to 1296 were tried"));
}

TEST_F(Setting, AWideUnknownTakesFewSearches) {
  write("p", "size: 4\nunknown T in 1..100000\nrequire T > r1c1 + 5 and T != 500\n");
  EXPECT_THAT(said("satoku candidates p --timeout 60"), HasSubstr("T: 7..499, 501..100000\n"));
}

TEST_F(Setting, SlipsInArgumentsGetTheirRemedy) {
  EXPECT_THAT(said("satoku explain 'size: 4' 'row-cycle(r1c2) == 3'"), HasSubstr("did you mean 'row_cycle'?"));
  EXPECT_THAT(said("satoku explain 'size: 4' 'column-cycle(r1c2) == 3'"), HasSubstr("did you mean 'column_cycle'?"));
  EXPECT_THAT(said("satoku explain 'size: 4' 'cage 9 r1c1 r1c2'"), HasSubstr("'cage(9, [r1c1, r1c2])'"));
  EXPECT_EQ(shell("satoku explain 'size: 4' 'cage(9, [r1c1, r1c2])'").exit, 1);
  EXPECT_THAT(said("satoku suggest 'size: 4' --rules 'cage on flp'"), HasSubstr("\n      | cage on flp\n"));
  for (const std::string command : {"suggest", "generate"})
    EXPECT_EQ(shell("satoku " + command + " 'size: 4' --rules odd --threads 1").exit, 0) << command;
}

// Six givens in a row leave 28,200,960 / 720 grids.
TEST_F(Setting, SuggestEstimatesWhatItCannotCount) {
  write("p", "size: 6\ngiven r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6\n");
  const std::string command = "satoku suggest p --rules white-dot --near r4c1 --count 3";
  const auto found = result_of(command);
  EXPECT_NEAR(found["estimate"].get<double>(), 39168, 4000);
  ASSERT_EQ(found["suggestions"].size(), 3);
  double before = 0;
  for (const auto& one : found["suggestions"]) {
    const double truth = result_of("satoku count p --with '" + one["clue"].get<std::string>() + "'")["count"];
    EXPECT_NEAR(one["estimate"].get<double>(), truth, truth / 4) << one;
    EXPECT_GE(one["estimate"].get<double>(), before);
    before = one["estimate"];
  }
  EXPECT_THAT(said(command), testing::ContainsRegex("# about [0-9]+ solutions\nThe puzzle has about"));
}

TEST_F(Setting, SuggestListsEachClueOnceAndClearOfOthers) {
  write("p",
        "size: 4\ndefine five(a, b) = a + b == 5\ndraw five as edge\n"
        "define zig(cells) = (cells[1] < cells[2]) != (cells[2] < cells[3])\ndraw zig as line\n");
  EXPECT_EQ(result_of("satoku suggest p --rules five --count 99")["suggestions"].size(), 24);
  EXPECT_EQ(result_of("satoku suggest p --rules zig --length 3 --count 999")["suggestions"].size(), 52);
  EXPECT_EQ(result_of("satoku suggest p --rules thermo --length 2 --count 99")["suggestions"].size(), 48);
  EXPECT_THAT(said("satoku suggest p --with 'cage 5 r1c1 r2c1' --rules cage --near r1c1 --length 2 --count 99"),
              testing::AllOf(HasSubstr("cage 7 r1c2 r1c3"), Not(HasSubstr("r1c1")), Not(HasSubstr("r2c1"))));
  EXPECT_THAT(said("satoku suggest 'size: 1x3' --with 'cage 6 r1c1-r1c3' --rules cage"), HasSubstr("cage 3 r1c1 r1c2"));
}

}  // namespace
}  // namespace satoku
