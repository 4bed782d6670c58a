// The shape of the grid, unknowns and blocks: what they mean, and what their errors say.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/sudoku/read.hpp"
#include "language/charset.hpp"
#include "language/write.hpp"
#include "puzzle/board.hpp"

namespace satoku {
namespace {

Puzzle puzzle_from(const std::string& text) { return read_sudoku(Document(text, "p")); }

// The clues in their canonical spelling, or the error from reading or building them.
std::string respelt(const std::string& text) {
  try {
    const Puzzle puzzle = puzzle_from(text);
    Board(puzzle).require_clues();
    std::string clues;
    for (const Clue& clue : puzzle.clues) clues += (clues.empty() ? "" : "\n") + write_clue(puzzle, clue);
    return clues;
  } catch (const InputError& error) {
    return error.what();
  }
}

void expect_errors(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, start] : cases) EXPECT_THAT(respelt(text), testing::StartsWith(start)) << text;
}

TEST(GridPlan, DefaultsSuitTheSize) {
  for (int size = 1; size <= 25; ++size) {
    EXPECT_EQ(puzzle_from(fmt::format("size: {}", size)).geometry.boxes, Geometry::standard(size).boxes) << size;
  }
  const Geometry wide = puzzle_from("size: 6x8").geometry;
  EXPECT_EQ(wide.digits, Domain::range(1, 8));
  EXPECT_EQ(wide.boxes, Geometry::boxes_of(6, 8, 2, 4));
  EXPECT_EQ(puzzle_from("size: 6x4").geometry.boxes, Geometry::boxes_of(6, 4, 3, 2));
  EXPECT_EQ(puzzle_from("size: 6\nboxes: 3x2").geometry.boxes.at(1).front(), (Cell{1, 3}));
  EXPECT_EQ(puzzle_from("boxes: none").geometry.houses().size(), 18U);
  EXPECT_EQ(puzzle_from("houses: none\ndigits: 0..1").geometry.houses().size(), 0U);
  EXPECT_EQ(puzzle_from("houses: none\nboxes: 3x3").geometry.houses().size(), 9U);
}

TEST(GridPlan, ReadsJigsawLayouts) {
  const std::vector<Cells> boxes{{{1, 4}, {2, 3}, {2, 4}}, {{1, 1}, {1, 2}, {1, 3}, {2, 1}}};
  for (const char* text : {"boxes: 22212.11........", "boxes:\nz z z y\nZ . y y\n....\n....\ncage r1c1",
                           "boxes:\n10 10 10 9\n10 . 9 9\n. . . .\n. . . .\n\n1...\n....\n....\n....\nsize: 4"}) {
    EXPECT_EQ(puzzle_from(text).geometry.boxes, boxes) << text;
  }
}

TEST(GridPlan, ShapesTheTypedGrid) {
  EXPECT_EQ(respelt("size: 2x3\n1..\n..3"), "given r1c1=1\ngiven r2c3=3");
  EXPECT_EQ(respelt("digits: 0..3\n0..............3"), "given r1c1=0\ngiven r4c4=3");
  EXPECT_EQ(respelt("size: 2\ndigits: 0..12\n12 .\n0 1"), "given r1c1=12\ngiven r2c1=0\ngiven r2c2=1");
  EXPECT_EQ(respelt("digits: 0..15\n0F" + std::string(254, '.')), "given r1c1=0\ngiven r1c2=15");
  EXPECT_EQ(respelt("VXY" + std::string(622, '.')), "given r1c1=22\ngiven r1c2=24\ngiven r1c3=25");
  EXPECT_EQ(respelt("9Px" + std::string(622, '.')), "given r1c1=9\ngiven r1c2=25");
  EXPECT_EQ(respelt("x 2 x x\nx x x x\nx x x x\nx x x x"), "given r1c2=2");
}

TEST(GridPlan, ExplainsErrors) {
  expect_errors({
      {"size: 4x0", "p:1:7: the size cannot be 4x0"},
      {"digits: 9", "p:1:9: the digits cannot be 9"},
      {"digits: 1|3", "p:1:9: the digits cannot be 1|3"},
      {"digits: 1..8", "p:1:9: a house of 9 cells cannot be filled from 8 digits"},
      {"boxes: 2x3", "p:1:8: 2x3 boxes do not tile a 9x9 grid"},
      {"boxes: 1111122233334444", "p:1:8: the box of r1c1 has 5 cells, but there are only 4 digits"},
      {"size: 2\nboxes:\n11\n2", "p:4:1: in the layout of the boxes, row 2 has 1 cells"},
      {"size: 2\nboxes: 11?2", "p:2:10: '?' cannot name a box"},
      {"houses: rows", "p:1:9: expected `none`"},
      {"digits: 0..8\nsum 3 r1c1 on row-cycle",
       "p:2:1: row-cycle reads each digit as a column, but there is no column 0"},
      {"size: 4x6\nsum 3 r1c1 on column-cycle", "p:2:1: column-cycle reads each digit as a row, but there is no row 6"},
      {"size: 4x6\nsum 3 r1c1 on psycho", "p:2:1: psycho reads each digit as a box, but there is no box 6"},
      {"unknown A in 1..2\nsum 3 A on psycho", "p:2:1: A has no psycho value"},
  });
}

TEST(Unknowns, AreCellsInAnyClue) {
  const std::string declared = "\nunknown A, Bb X[3] Y[2,2] in 1..9\nhelper shaded[cell] in 0|1\nsize: 2";
  EXPECT_EQ(respelt("thermo a BB x[3] y[2, 1] r1c1" + declared), "thermo A Bb X[3] Y[2,1] r1c1");
  EXPECT_EQ(respelt("sum 9 X Y[1,1]-Y[2,2]" + declared), "sum 9 X[1] X[2] X[3] Y[1,1] Y[2,2]");
  EXPECT_EQ(respelt("sum 1 shaded" + declared), "sum 1 shaded[r1c1] shaded[r1c2] shaded[r2c1] shaded[r2c2]");
  EXPECT_EQ(respelt("given A=3 shaded[r2c1]=0" + declared), "given A=3\ngiven shaded[r2c1]=0");
  const std::vector<Unknown> unknowns = puzzle_from(declared).unknowns;
  EXPECT_FALSE(unknowns.front().helper);
  EXPECT_TRUE(unknowns.back().helper);
  EXPECT_EQ(unknowns.back().domain, (Domain{0, 1}));
}

TEST(Unknowns, MayRangeOverTheDigits) {
  EXPECT_EQ(puzzle_from("unknown A in digits\nsize: 4\ndigits: 0..4").unknowns.front().domain, Domain::range(0, 4));
}

TEST(Unknowns, ExplainErrors) {
  expect_errors({
      {"unknown A a in 1..2", "p:1:11: the name 'a' is taken"},
      {"unknown r1c1 in 1..2", "p:1:9: expected a name"},
      {"unknown A 1..2", "p:1:11: expected `in`"},
      {"unknown X[0] in 1..2", "p:1:11: the length of X cannot be 0"},
      {"unknown X[9999] in 1..9999", "p:1:20: the unknowns have over"},
      {"unknown X[2] in 1..2\nsum 3 X[3]", "p:2:7: there is no X[3]"},
      {"unknown X[2,2] in 1..2\nsum 3 X[3]", "p:2:10: expected ',' and a column"},
      {"unknown total in 1..2\nsum 3 totl",
       "p:2:7: expected a cell or an unknown, but found 'totl'; did you mean 'total'?"},
      {"unknown A in 1..2\nsum 3 r1c1-A", "p:2:7: r1c1 and A share no row"},
      {"unknown A in 1..2\nlittle-killer 3 A down-right", "p:2:17: expected a cell of the grid"},
  });
}

TEST(Blocks, NestAndAreWrittenBack) {
  const std::string nested =
      "any-of\n  not cage 3 r1c1 r1c2\n  not all-of\n    given r1c1=1\n    any-of\n    end\n  end\nend";
  EXPECT_EQ(respelt(nested), nested);
  EXPECT_EQ(respelt("not given r1c1=1 r1c2=2"), "not all-of\n  given r1c1=1\n  given r1c2=2\nend");
}

TEST(Blocks, ExplainErrors) {
  std::string deep;
  for (int i = 0; i < 200; ++i) deep += "not ";
  expect_errors({
      {"any-of\ncage r1c1", "p:1:1: this any-of has no `end`"},
      {"cage r1c1\nend", "p:2:1: this `end` closes no block"},
      {"any-of cage r1c1\nend", "p:1:8: expected the end of the line"},
      {"all-of\nunknown A in 1..2\nend", "p:2:1: a declaration cannot be part of a clue"},
      {"not", "p:1:4: expected the name of a rule"},
      {deep, "p:1:401: clues are nested more than 100 deep"},
  });
}

}  // namespace
}  // namespace satoku
