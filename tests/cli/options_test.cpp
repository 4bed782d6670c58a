// Options mean the same to every command, and the manual has them all.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "cli/command.hpp"
#include "process.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;
using SharedOptions = ShellTest;

TEST(Manual, NamesEveryCommandAndOption) {
  std::ostringstream page;
  page << std::ifstream(SATOKU_SOURCE_DIR "/docs/commands.md").rdbuf();
  for (const Command& command : all_commands()) EXPECT_THAT(page.str(), HasSubstr("| `" + std::string(command.name)));
  for (const Option& option : all_options()) EXPECT_THAT(page.str(), HasSubstr("--" + std::string(option.name)));
}

TEST_F(SharedOptions, EveryResultNamesWhatWasLeftOut) {
  write("p", R"({"size":1,"grid":[[{}]],"prime":[1]})");
  write("g", "1");
  for (const std::string command : {"solve p", "solve p --all", "unique p", "count p", "candidates p", "explain p",
                                    "minimize p", "check p g", "dimacs p"}) {
    EXPECT_THAT(shell("satoku " + command + " --ignore-unsupported").out, HasSubstr("till open: the rule prime"))
        << command;
  }
}

TEST_F(SharedOptions, ScriptsGetJson) {
  EXPECT_THAT(shell("satoku convert 'size: 4' --to sudokupad --json").out,
              testing::ContainsRegex(R"("puzzle":"https://sudokupad.*"warnings":\["the link holds no solution)"));
  EXPECT_EQ(shell("satoku split 'size: 4' --parts 2 -o d --json").out,
            "{\"parts\":[\"d/part-1.sudoku\",\"d/part-2.sudoku\"]}\n");
  EXPECT_THAT(shell("satoku solve 'size: 4' --random --json").out, testing::ContainsRegex("\"seed\":[0-9]+"));
}

TEST_F(SharedOptions, ADashIsStandardOutput) {
  EXPECT_EQ(shell("satoku minimize 1234341221434321 -o - | satoku unique -").exit, 0);
  EXPECT_EQ(shell("satoku minimize 1234341221434321 -o - --json").exit, 2);
}

TEST_F(SharedOptions, ATimeOutCoversLayersAndChecks) {
  write("p", "define slow(c) = count(a + b + c == d for a in grid for b in grid for d in grid)\nsum 1 r1c1 on slow");
  write("grid", shell("satoku solve 'size: 9'").out);
  for (const std::string command : {"solve p --show slow", "candidates p --show slow", "check p grid"}) {
    EXPECT_EQ(shell("satoku " + command + " --timeout 0.01").exit, 3) << command;
  }
}

TEST_F(SharedOptions, NothingMisleadingIsLeftOnDisk) {
  EXPECT_THAT(shell("satoku render 'size: 4' -o p.png").err, HasSubstr("writes SVG"));
  EXPECT_THAT(shell("satoku unique 1234341221434321 --proof d; satoku unique 'size: 4' --proof d").err,
              HasSubstr("d still holds the certificate of an earlier run"));
  write("p", "size: 4\nrules: Be nice.\nrequire r1c1 > 1");
  EXPECT_THAT(shell("satoku render p").err, HasSubstr("require on line 3"));
  write("s", "size: 4\ndefine f(n, cells) = 3 * n == sum(cells)\nf ? r1c1\ngiven r1c1=4");
  EXPECT_THAT(shell("satoku generate s").err, HasSubstr("line 3 of the skeleton is left out"));
}

}  // namespace
}  // namespace satoku
