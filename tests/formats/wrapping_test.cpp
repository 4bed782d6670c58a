// A grid inside a spreadsheet, a forum post or a link gives the clean grid's puzzle, or an error that names the cause.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "formats/read.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// "4: r1c1=1 r2c3=2", or the error.
std::string reading_of(const std::string& text) {
  try {
    const Puzzle puzzle = read_puzzle(text, "p");
    std::string clues = std::to_string(puzzle.geometry.width) + ":";
    for (const Clue& clue : puzzle.clues) {
      const std::string written = write_clue(puzzle, clue);
      clues += " " + written.substr(written.find(' ') + 1);
    }
    return clues;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string copies_of(int count, const std::string& text) {
  return count == 0 ? "" : text + copies_of(count - 1, text);
}

const std::string dotted = "1...\n..2.\n.3..\n...4\n";
const std::string fields = "1,,,\n,,2,\n,3,,\n,,,4\n";
const std::string one_line = "1.....2..3.....4";
const std::string clean = "4: r1c1=1 r2c3=2 r3c2=3 r4c4=4";

void expect_clean(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) EXPECT_EQ(reading_of(text), clean) << text;
}

TEST(Table, LosesItsMarginsAndHeadings) {
  expect_clean(
      {",1,,,\n,,,2,\n,,3,,\n,,,,4\n", ",,,,,\n,,1,,,\n,,,,2,\n,,,3,,\n,,,,,4\n,,,,,\n,,,,,\n" + std::string("size: 4"),
       ",,,,\n,1,0,0,0\n,0,0,2,0\n,0,3,0,0\n,0,0,0,4\n", "A,B,C,D\n" + fields, "1,2,3,4\n" + fields,
       "c1,c2,c3,c4\n" + fields, ",A,B,C,D\n1,1,,,\n2,,,2,\n3,,3,,\n4,,,,4\n",
       ",0,1,2,3\n0,1,,,\n1,,,2,\n2,,3,,\n3,,,,4\n", "  1 2 3 4\nA 1 . . .\nB . . 2 .\nC . 3 . .\nD . . . 4\n"});
  EXPECT_EQ(reading_of(",,,\n1,,,\n,,,\n,,,\n,,,4\n"), "4: r1c1=1 r4c4=4");
  EXPECT_THAT(reading_of(",,,\n1,,,\n,,,\n,,,4\n,,,\n"), HasSubstr("margin"));
}

TEST(Table, IsNotTakenForALargerGrid) {
  const std::string empty = ",,,,,,,,,\n";
  const auto at_b2 = [&](const std::string& rows) { return empty + rows + copies_of(6, empty) + ",,,,,,,,,9\n"; };
  const std::string doubtful = at_b2(",1,,,,,,,,\n" + empty);
  EXPECT_THAT(reading_of(doubtful), HasSubstr("a 10x10 grid, or a 9x9 grid with a margin"));
  EXPECT_EQ(reading_of("size: 9\n" + doubtful), "9: r1c1=1 r9c9=9");
  EXPECT_EQ(reading_of("size: 10\n" + doubtful), "10: r2c2=1 r10c10=9");
  EXPECT_EQ(reading_of(at_b2(",10,,,,,,,,\n" + empty)), "10: r2c2=10 r10c10=9");
  EXPECT_EQ(reading_of(at_b2(",1,,,,,,,,\n,,1,,,,,,,\n")), "10: r2c2=1 r3c3=1 r10c10=9");
  EXPECT_THAT(reading_of("1,,,,\n,,2,,\n,3,,,\n,,,4,\n,,,,\n"), HasSubstr("margin"));
  EXPECT_THAT(reading_of(",,,,,\n,1,,,,\n,,,2,,\n,,3,,,\n,,,,4,\n,,,,,\n"), HasSubstr("`size: 6` if there is none"));
  const std::string headed = ",1,2,3,4\n1,1,,,\n2,,,2,\n3,,3,,\n4,,,,4\n";
  EXPECT_THAT(reading_of(headed), HasSubstr("may be headings"));
  EXPECT_EQ(reading_of("size: 4\n" + headed), clean);
  EXPECT_THAT(reading_of("size: 5\n" + headed), StartsWith("5: r1c2=1 "));
}

TEST(Frame, MayHaveSpacesForBlanks) {
  expect_clean(
      {"┌─────┬─────┐\n│ 1   │     │\n│     │ 2   │\n├─────┼─────┤\n│   3 │     │\n│     │   4 │\n└─────┴─────┘\n",
       "|1 |  |\n|  |2 |\n| 3|  |\n|  | 4|\n", "1   |\n    | 2\n----+----\n  3 |\n    |   4\n",
       "| 1 |   |   |   |\n|   |   | 2 |   |\n|   | 3 |   |   |\n|   |   |   | 4 |\n"});
  EXPECT_EQ(reading_of("| 1   |     |\n|     |     |\n|     |     |\n|     |   4 |\n"), "4: r1c1=1 r4c4=4");
  EXPECT_EQ(reading_of("| 10     3       |  7             |\n" + copies_of(9, "|                |                |\n")),
            "10: r1c1=10 r1c3=3 r1c6=7");
  EXPECT_THAT(reading_of("| 1   |     |\n|  2  |     |\n|     |     |\n|     |   4 |\n"), StartsWith("p:"));
}

TEST(TypedGrid, APlusIsABorderOrAnEnteredDigit) {
  expect_clean({"1...+..2.+.3..+...4", "1.+..\n..+2.\n.3+..\n..+.4\n"});
  EXPECT_THAT(reading_of("12+34\n34+12\n21+43\n43+21\n"), StartsWith("4: r1c1=1 r1c2=2 r1c3=3"));
  for (const std::string text : {"1.....+2..3.....4", "+1.....2..3.....4", "size: 4\n1...\n..+2.\n.+3..\n...4"})
    EXPECT_THAT(reading_of(text), HasSubstr("entered by a player")) << text;
}

TEST(TypedGrid, ZeroBesideAnotherBlankMayBeADigit) {
  EXPECT_THAT(reading_of("0...\n..1.\n.2..\n...3\n"), HasSubstr("`digits: 0..3`"));
  expect_clean({"10..\n..2.\n.3..\n...4\n"});
}

TEST(Wrapping, ASizeMayStandAboveTheGrid) {
  for (const std::string size : {"4\n", "4 4\n", "4x4\n", "4 × 4\n", "2 2\n", "My puzzle\n4,4\n", "Sudoku 4x4\n"})
    expect_clean({size + dotted, size + fields, size + one_line});
  EXPECT_EQ(reading_of("4 6\n1.....\n......\n......\n.....6\n"), "6: r1c1=1 r4c6=6");
  EXPECT_THAT(reading_of("9 9\n" + dotted), StartsWith("p:1:1: this is not the size of the 4x4 grid"));
  EXPECT_THAT(reading_of("4 4\n1...\n...\n....\n....\n"), StartsWith("p:3:1: row 2 has 3 cells"));
  EXPECT_EQ(reading_of("4\n,,2\n,3\n,,,1\n"), "4: r1c1=4 r2c3=2 r3c2=3 r4c4=1");
}

TEST(Wrapping, ARefusalNamesTheFormat) {
  for (const auto& [text, cause] : {
           std::pair("https://puzz.link/p?sudoku/4/4/1k2h3k4", "links of puzz.link"),
           {"pzv.jp/p.html?sudoku/4/4/1k2h3k4", "links of pzv.jp"},
           {"https://example.org/play?puzzle=1000002003000004", "links of example.org"},
           {"2x2:1e2b3e4", "Solo"},
           {"3x3x#12345678", "Solo"},
           {"pzprv3\nsudoku\n4\n1 . . .", "puzz.link file"},
           {"<?xml version=\"1.0\"?>", "XML"},
           {"Try https://example.org/p?1", "link stands among other text"},
       }) {
    EXPECT_THAT(reading_of(text), HasSubstr(cause)) << text;
    EXPECT_TRUE(looks_like_puzzle_text(text)) << text;
  }
  EXPECT_FALSE(looks_like_puzzle_text("my.puzzles/monday.txt"));
}

TEST(Table, MayStopEachRowAtItsLastDigit) {
  expect_clean({"1\n,,2\n,3\n,,,4\n", "1\n\t\t2\n\t3\n\t\t\t4\n", ",1\n,,,2\n,,3\n,,,,4\n"});
  EXPECT_EQ(reading_of("1\n,,2\n,3\n4\n"), "4: r1c1=1 r2c3=2 r3c2=3 r4c1=4");
  EXPECT_EQ(reading_of("1\n\n,3\n,,,4\n"), "4: r1c1=1 r3c2=3 r4c4=4");
  EXPECT_THAT(reading_of("1,,,\n,,2,\n,3,,\n,,4\n"), HasSubstr("row 4 has 3 cells"));
}

TEST(Table, MayBeMarkdown) {
  const std::string rest = "| | |2| |\n| |3| | |\n| | | |4|\n";
  expect_clean({"| | | | |\n|-|-|-|-|\n|1| | | |\n" + rest, "| 1 | | | |\n|:-:|:-:|:-:|:-:|\n" + rest,
                "|A|B|C|D|\n|---|---|---|---|\n|1| | | |\n" + rest});
  EXPECT_EQ(reading_of("|1|-|-|-|\n|-|-|-|-|\n|-|3|-|-|\n|-|-|-|4|\n"), "4: r1c1=1 r3c2=3 r4c4=4");
}

TEST(Wrapping, IsPeeledOff) {
  expect_clean({"[code]\n" + dotted + "[/code]\n", "[CODE]" + one_line + "[/CODE]", "Code: Select all\n" + dotted,
                "Try this one\n```text\n" + dotted + "```\n", "[Puzzle]\n" + dotted,
                "[Puzzle]\n" + dotted + "[State]\n12..\n..2.\n.3..\n...4\n", "1.!..\n..!2.\n--!--\n.3!..\n..!.4\n",
                one_line + " ED=7.1/1.2/1.2", one_line + "\t7.1", one_line + ",easy", one_line + " Golden Nugget"});
  EXPECT_THAT(messages(read_puzzle(one_line + " ED=7.1/1.2/1.2", "p").open.warnings), testing::IsEmpty());
  EXPECT_TRUE(looks_like_puzzle_text(one_line + " ED=7.1/1.2/1.2"));
}

TEST(Wrapping, ATitleIsReported) {
  for (const std::string title :
       {"My puzzle", "Medium", "Grid 01", "Puzzle 12: Monday", "Daily Sudoku, 3 May", "数独", "Page 3"}) {
    const std::string heading = title + "\n";
    const std::string credited = heading + "\nby Ann Smith\n";
    expect_clean({heading + dotted, credited + fields, heading + one_line});
    EXPECT_THAT(messages(read_puzzle(heading + dotted, "p").open.warnings), ElementsAre(HasSubstr(title)));
  }
  EXPECT_EQ(reading_of("My puzzle\n" + dotted + "anti-king"), clean + " anti-king");
  EXPECT_EQ(reading_of("ABCD\n....\n....\n....\n"), "4: r1c1=1 r1c2=2 r1c3=3 r1c4=4");
  EXPECT_THAT(reading_of("My puzzle\n1...\n...\n....\n....\n"), StartsWith("p:3:1: row 2 has 3 cells"));
}

TEST(Wrapping, ARuleIsNeverATitle) {
  for (const std::string rule :
       {"anti-knigt", "antiknight", "Anti Knight", "thermoo r1c1 r1c2", "Diagonal sudoku", "diagonal", "Sudoku X",
        "Non-consecutive", "Daily killer", "My antiking puzzle", "palindrom", "Grey cells are odd",
        "Neighbours must not add up to ten", "Miracle sudoku"}) {
    EXPECT_THAT(reading_of(fmt::format("{}\n{}", rule, dotted)), StartsWith("p:1:")) << rule;
    EXPECT_THAT(reading_of(fmt::format("{} {}", one_line, rule)), StartsWith("p:1:")) << rule;
  }
  EXPECT_THAT(reading_of("[Puzzle]\n" + dotted + "[Layout]\n1112\n"), StartsWith("p:6:1: we cannot read this section"));
  EXPECT_THAT(reading_of("anti-knigt,,,\n" + fields), HasSubstr("did you mean 'anti-knight'?"));
  EXPECT_THAT(reading_of(one_line + " anti-king"), HasSubstr("a line of its own"));
  const std::string own = dotted + "define tidy() = r1c2 > 2\n";
  EXPECT_EQ(reading_of("tidy\n" + own), "4: tidy" + clean.substr(2));
  EXPECT_THAT(reading_of("tydy\n" + own), HasSubstr("did you mean 'tidy'?"));
}

TEST(Wrapping, SeveralPuzzlesAreForBatch) {
  const std::string line = "1" + copies_of(80, ".");
  for (const std::string& text :
       {fmt::format("{0}\n{0}", dotted), fields + fields, fmt::format("Grid 01\n{0}Grid 02\n{0}", dotted),
        copies_of(3, line + " ED=1.2/1.2/1.2\n"), copies_of(300, line + "\n"), copies_of(2, one_line + "\n")}) {
    EXPECT_THAT(reading_of(text), HasSubstr("--batch")) << text;
  }
}

TEST(Candidates, RestrictTheirCells) {
  const std::string rest = "3 4 1 2\n2 1 4 3\n4 3 2 1\n";
  const std::string wanted = reading_of("given r1c1=1|3 r1c2=2 r1c3=2|3|4 r1c4=4\nsize: 4");
  EXPECT_THAT(reading_of("13 2 234 4\n" + rest), StartsWith(wanted + " r2c1=3"));
  EXPECT_EQ(reading_of(".------.-------.\n| 13 2 | 234 4 |\n| 3 4 | 1 2 |\n:------+-------:\n| 2 1 | 4 3 |\n| 4 3 | 2 "
                       "1 |\n'------'-------'\n"),
            reading_of("13 2 234 4\n" + rest));
  EXPECT_THAT(reading_of("13 . 3 4\n" + rest), StartsWith("p:1:"));
  EXPECT_THAT(reading_of("15 2 3 4\n" + rest), HasSubstr("'5' is not a digit"));

  const std::string marks = "100050000" + copies_of(80, "123456789");
  for (const std::string& text : {marks, "My puzzle\n" + marks})
    EXPECT_EQ(reading_of(text), "9: r1c1=1|5");  // a cell with every candidate has no clue
}

TEST(SudokuWiki, LinkHoldsAPlainGrid) {
  const std::string site = "https://www.sudokuwiki.org/";
  const std::string grid = "05" + copies_of(79, "0");
  for (const std::string& link :
       {fmt::format("{}sudoku.htm?bd={}", site, grid), fmt::format("<{}Sudoku.htm?bd={}&x=1>", site, grid)}) {
    EXPECT_EQ(reading_of(link), "9: r1c2=5");
    EXPECT_TRUE(looks_like_puzzle_text(link));
  }
  EXPECT_THAT(reading_of(site + "sudoku.htm?bd=S9B" + copies_of(81, "0a")), HasSubstr("SudokuWiki link is packed"));
  EXPECT_THAT(reading_of(site + "sudokux.htm?bd=" + grid), HasSubstr("not to its plain sudoku solver"));
}

}  // namespace
}  // namespace satoku
