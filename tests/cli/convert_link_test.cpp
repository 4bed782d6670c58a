// satoku convert --to sudokupad: a link must mean what the puzzle did.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "process.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

using ExportedLink = ShellTest;

TEST_F(ExportedLink, HoldsOnlyAUniqueSolution) {
  for (const std::string puzzle : {"1234341221434...", "size: 1x2\nboxes: none\ngiven r1c1=2"}) {
    write("puzzle", puzzle);
    EXPECT_THAT(shell("satoku convert puzzle --to sudokupad | satoku unique - --json").out,
                HasSubstr(R"("matches_stored_solution":true)"));
  }
  const Finished open = shell("satoku convert 'size: 4' --to sudokupad -o link && satoku solve link --json");
  EXPECT_THAT(open.err, HasSubstr("has several"));
  EXPECT_THAT(open.out, testing::Not(HasSubstr("matches_stored_solution")));
}

TEST_F(ExportedLink, NeverLetsAWrongDigitClearFog) {
  for (const char* clues : {"", "given r1c1=1 r1c2=1"}) {
    write("puzzle", fmt::format("size: 4\nfog: r1c1\n{}\n", clues));
    const Finished refused = shell("satoku convert puzzle --to sudokupad");
    EXPECT_EQ(refused.exit, 2);
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr("only a correct digit may clear the fog"));
  }
  write("puzzle", "size: 4\nfog: r1c1\nreveal: none\n");
  EXPECT_EQ(shell("satoku convert puzzle --to sudokupad").exit, 0);
}

TEST_F(ExportedLink, WarnsOfWhatCannotBeReadBack) {
  write("puzzle", "size: 4\ncycle-shaded r2c2\ndefine low(c) = c < 3\nlow r1c1\nrequire r4c4 > 1\nodd r3c3\n");
  EXPECT_THAT(shell("satoku convert puzzle --to sudokupad").err,
              HasSubstr("cannot check them: cycle-shaded, low, require on line 5\n"));
}

class ConvertLink : public ShellTest, public testing::WithParamInterface<const char*> {};

TEST_P(ConvertLink, ReadsBackToTheSameCount) {
  write("puzzle", fmt::format("size: 4\n{}\n", GetParam()));
  const Finished again = shell("satoku convert puzzle --to sudokupad -o link && satoku count link");
  EXPECT_EQ(again.exit, 0) << again.err;
  EXPECT_THAT(again.err, testing::Not(HasSubstr("cannot check them")));
  const std::string count = shell("satoku count puzzle").out;  // that of the link may go on: ", but the rule text ..."
  EXPECT_EQ(again.out.substr(0, again.out.find_first_of(",\n")) + '\n', count);
}

INSTANTIATE_TEST_SUITE_P(
    OrdinaryRules, ConvertLink,
    testing::Values("given r1c1=1 r2c3=2|3\nodd r4c4\neven r4c1", "minimum r1c1 r1c2\nmaximum r3c3",
                    "cage 6 r1c2 r2c3\ndistinct r1c1 r3c3", "distinct r2c2 r2c3 r3c2 r3c3\ndiagonal-up", "anti-knight",
                    "disjoint-sets\ndiagonal-down", "clone r1c1 r1c2 / r3c3 r4c3", "quadruple 1 1 r2c2 r2c3 r3c2 r3c3",
                    "white-dot 2 r1c1 r1c2\nblack-dot 3 r3c3 r4c3", "x r1c1 r1c2",
                    "v r1c1 r1c2\nv r1c3 r1c4\nv r2c1 r2c2\nv r2c3 r2c4", "all-xv-given", "arrow r1c1 r2c2 r3c3",
                    "pill-arrow r1c2 r1c1 / r2c1 r2c2 r2c3 r2c4 r3c4",
                    "little-killer 5 r4c2 up-right\nsandwich 0 r1c4 left", "x-sum 6 r4c1 up\nskyscraper 2 r2c1 right",
                    "thermo r1c1-r1c3\npalindrome r2c2 r3c2 r4c3", "between r1c1-r1c3\nwhisper r3c1-r3c3",
                    "whisper 3 r1c1 r1c2\nrenban r2c2 r3c2 r3c3", "nabner r1c1 r1c2\nmodular r3c1-r3c3",
                    "region-sum r1c1-r1c3\nzipper r3c1-r3c3", "double-arrow r1c1-r1c4",
                    "box-indexer r1c2\nslow-thermo r3c1-r3c3", "arrow r1c1 r3c3 r1c3\ncage 5 r2c1 r4c4",
                    "row-indexer r1c1\ncolumn-indexer r2c3", "boxes: none\ngiven r1c1=1 r1c2=2",
                    "boxes:\n1 1 1 2\n1 2 2 2\n3 3 3 4\n3 4 4 4"));

}  // namespace
}  // namespace satoku
