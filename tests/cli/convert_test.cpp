// satoku convert: a file must mean what the puzzle did.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "process.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

using Convert = ShellTest;

TEST_F(Convert, WritesATidyFile) {
  write("puzzle", "CAGE 3 r1c1-r1c2\ngiven r2c2=3 r2c2=3 r4c4=1|2\nsize: 4\ntitle: A # B\nunknown A in 1..2\n");
  EXPECT_EQ(shell("satoku convert puzzle").out,
            "title: A # B\nsize: 4\n\ngrid:\n. . . .\n. 3 . .\n. . . .\n. . . .\n\nunknown A in 1|2\n\n"
            "cage 3 r1c1 r1c2\ngiven r2c2=3\ngiven r4c4=1|2\n");
}

TEST_F(Convert, AFileKeepsTheCount) {
  for (const std::string puzzle : {
           "size: 2x3\ndigits: 0..3\ngiven r1c1=0\nx r1c2 r2c2\n",
           "size: 2\ndigits: 9..12\nhouses: none\ngiven r1c1=12 r2c2=10\n",
           "size: 1x2\ndigits: 1..12\ngiven r1c1=12\n",
           "size: 4\nboxes:\n2 2 2 1\n2 1 1 1\n3 3 . .\n3 3 . .\n\ngiven r1c1=1 r3c1=2 r1c2=2\n",
           "size: 4\ngiven r1c1=7\n",
           "size: 4\ngiven r1c1=2 on row-cycle\nnot any-of\nv r1c1 r1c2\ngiven r3c3=1\nend\n",
       }) {
    write("puzzle", puzzle);
    const Finished again = shell("satoku convert puzzle -o copy --force && satoku count copy");
    EXPECT_EQ(again.exit, 0) << puzzle << again.err;
    EXPECT_EQ(again.out, shell("satoku count puzzle").out) << puzzle;
  }
}

TEST(WritePuzzle, EveryRuleReadsBack) {
  for (const auto& rule : all_rules()) {
    const Puzzle puzzle = read_puzzle(rule->example, "example");
    const Puzzle again = read_puzzle(write_puzzle(puzzle), "copy");
    EXPECT_TRUE(same_statements(puzzle, again)) << rule->name;
    EXPECT_FALSE(same_statements(puzzle, Puzzle())) << rule->name;
  }
}

TEST(WritePuzzle, ProseNeverBecomesAClue) {
  for (const std::string gap : {"\n", "\r", "\r\n", "\u0085", "\u2028", "\u2029", "\x1b\n", "(\n", "\"\n", "\\\n"}) {
    Puzzle puzzle = read_puzzle("size: 4\nodd r1c1\n", "puzzle");
    puzzle.shown.title = puzzle.shown.author = puzzle.shown.rules = fmt::format("a{0}given r1c1=1{0}", gap);
    puzzle.open.warnings = {{puzzle.shown.title}};
    puzzle.open.parts = {{OpenPart::Kind::rule, "", puzzle.shown.title},
                         {OpenPart::Kind::sentence, "", puzzle.shown.title}};
    puzzle.shown.artwork = {{.kind = Artwork::Kind::text, .points = {{1, 1}}, .text = puzzle.shown.title}};
    const std::string text = write_puzzle(puzzle);
    EXPECT_TRUE(same_statements(read_puzzle(text, "copy"), puzzle)) << text;
    EXPECT_THAT(text, testing::AllOf(HasSubstr("open: a"), HasSubstr("# warning: a"), testing::Not(HasSubstr("\x1b"))));
  }
}

TEST_F(Convert, RefusesWhatItCannotDo) {
  write("puzzle", "size: 4\n");
  EXPECT_EQ(shell("satoku convert puzzle -o puzzle").exit, 2);
  EXPECT_EQ(shell("satoku convert puzzle --to penpa").exit, 2);
}

}  // namespace
}  // namespace satoku
