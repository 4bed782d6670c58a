// The .sudoku syntax: what it means, and what its errors say.
#include "formats/sudoku/read.hpp"

#include <gmock/gmock.h>

#include "language/charset.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

Puzzle parsed(const std::string& text) { return read_sudoku(Document(text, "p")); }

// The clues in their canonical spelling, or the error.
std::string outcome(const std::string& text) {
  try {
    const Puzzle puzzle = parsed(text);
    std::string clues;
    for (const Clue& clue : puzzle.clues) clues += (clues.empty() ? "" : "\n") + write_clue(puzzle, clue);
    return clues;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Reader, ReadsHeadersInAnyOrder) {
  const Puzzle puzzle =
      parsed("Solution code: Row 12, col 2\ncage r12c12\nTITLE:  Nº #1 \nrules: a\nrules: b\nsize: 12x12 # big");
  EXPECT_EQ(puzzle.shown.title, "Nº #1");
  EXPECT_EQ(puzzle.shown.rules, "a\nb");
  EXPECT_EQ(puzzle.shown.solution_code, (std::vector{puzzle.geometry.row(12), puzzle.geometry.column(2)}));
}

TEST(Reader, ReadsClues) {
  EXPECT_EQ(outcome("thermo r3c1-r1c1-r3c3"), "thermo r3c1 r2c1 r1c1 r2c2 r3c3");
  EXPECT_EQ(outcome("sum 9 | -2..1|3 r1c1 r1c1 on psycho"), "sum -2..1|3|9 r1c1 r1c1 on psycho");
  EXPECT_EQ(outcome("look-and-say 05 r1c1 on digit"), "look-and-say 05 r1c1");
  EXPECT_EQ(outcome("given r1c1=1|2, r2c2 = 3 on row-cycle"), "given r1c1=1|2 on row-cycle\ngiven r2c2=3 on row-cycle");
  EXPECT_EQ(parsed("little-killer 8 r1c8 down-right").clues.at(0).groups.at(0), (Cells{{1, 8}, {2, 9}}));
}

TEST(Reader, KeepsEachCluesPlaceAndText) {
  const Puzzle puzzle = parsed("\n  Cage 3 R1C1 R1C2 # note\ngrid:\n....\n..2.\n....\n....\ngiven r4c1=1 r4c2=3");
  ASSERT_EQ(puzzle.clues.size(), 4U);
  const auto where = [&](std::size_t i) { return std::pair(puzzle.clues[i].place.line, puzzle.clues[i].place.column); };
  EXPECT_EQ(puzzle.clues[0].text, "Cage 3 R1C1 R1C2");
  EXPECT_EQ(where(0), std::pair(2, 3));
  EXPECT_EQ(puzzle.clues[1].text, "given r2c3=2");
  EXPECT_EQ(where(1), std::pair(5, 3));
  EXPECT_EQ(where(3), std::pair(8, 14));
}

TEST(Reader, TakesInputAsPeopleTypeIt) {
  const std::string clean = "size: 4\nblack-dot r1c1 r1c2\n";
  std::string little_endian;
  std::string big_endian;
  for (const char c : clean) {
    little_endian += {c, '\0'};
    big_endian += {'\0', c};
  }
  for (const std::string& text : std::vector<std::string>{
           "SIZE : 4\r\n\r\nBlack-Dot\tR1C1,R1C2\r\n", "\xEF\xBB\xBF" + clean, "size: 4\rblack_dot r1c1r1c2",
           "\xFF\xFE" + little_endian, "\xFE\xFF" + big_endian, "size:\u00A04\nblack\u2011dot r1c1 \u2013 r1c2\u200B",
           "size: 4\nblack-dot\xA0r1c1\x96r1c2"}) {
    EXPECT_EQ(outcome(text), "black-dot r1c1 r1c2") << text;
  }
}

TEST(Reader, PlacesAndExplainsErrors) {
  for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
           {"cgae 3 r1c1", "p:1:1: there is no rule 'cgae'; did you mean 'cage'?"},
           {"cgae", "p:1:1: there is no rule 'cgae'"},
           {"Little Killer 3 r1c1 up-left", "p:1:1: there is no rule 'Little'; did you mean 'little-killer'?"},
           {"cage\u00A03 r1c1 r1c5\nsize: 4", "p:1:13: r1c5 is off the 4x4 grid"},
           {"cage 3 r1c1 r1c2 r1c1", "p:1:18: r1c1 is in this cage twice"},
           {"cage 3", "p:1:1: cage takes at least 1 cell, not 0"},
           {"cage 3 r1c1 r1", "p:1:13: expected a cell such as r1c1, but found 'r1'"},
           {"sum r1c1", "p:1:5: expected the TOTAL of sum"},
           {"sum 10-15 r1c1", "p:1:7: expected the end of the total"},
           {"sum 15..10 r1c1", "p:1:5: this range runs backwards"},
           {"sum 1..999999999 r1c1", "p:1:5: this range is too wide"},
           {"sum 99999999999 r1c1", "p:1:5: this number is too large"},
           {"look-and-say 123 r1c1", "p:1:14: the look-and-say clue 123 is not a list"},
           {"look-and-say 1222 r1c1", "p:1:14: the look-and-say clue 1222 names the digit 2 twice"},
           {"little-killer 9 r2c3 down-right",
            "p:1:17: a diagonal going down-right from r2c3 does not start at the edge"},
           {"little-killer 9 r1c3 down", "p:1:22: expected a direction"},
           {"thermo r1c1-r2c3", "p:1:8: r1c1 and r2c3 share no row"},
           {"black-dot r1c1-r1c3", "p:1:1: black-dot takes 2 cells, not 3"},
           {"sum 3 r1c1 on psyco", "p:1:15: there is no layer 'psyco'; did you mean 'psycho'?"},
           {"sum 3 r1c1 on psycho r1c2", "p:1:22: expected the end of the line"},
           {"given r1c1", "p:1:11: expected '='"},
           {"size: 26", "p:1:7: the size cannot be 26"},
           {"size 4", "p:1:6: expected ':'"},
           {"size: 4\nsize: 6", "p:2:1: `size:` is already on line 1"},
           {"titel: x", "p:1:1: there is no header 'titel'; did you mean 'title'?"},
           {"solution-code: row 10", "p:1:16: the grid has no row 10"},
           {"grid:\ncage r1c1", "p:1:1: this grid has no cells"},
           {"size: 6\ngrid: 1...............", "p:2:7: this grid has 16 cells"},
       }) {
    EXPECT_THAT(outcome(text), testing::StartsWith(start));
  }
}

}  // namespace
}  // namespace satoku
