// Mistakes that would change a puzzle in silence: each is refused, earns a warning, or means what it says.
#include <gmock/gmock.h>

#include "formats/read.hpp"
#include "queries/solutions.hpp"

namespace satoku {
namespace {

// On a 4x4 grid: the number of solutions and the warnings, or the error.
std::string slip_outcome(const std::string& text, const std::string& added = "") {
  try {
    ReadOptions options;
    if (!added.empty()) options.additions.push_back({"added", added});
    const Puzzle puzzle = read_puzzle(text.starts_with(".Shape") ? text : text + "\nsize: 4", "p", options);
    Job job;
    std::string outcome = std::to_string(count_solutions(puzzle, job).solutions);
    for (const std::string& warning : puzzle.warnings) outcome.append("; ").append(warning);
    return outcome;
  } catch (const InputError& error) {
    return error.trail().empty() ? error.what() : error.what() + ("\n" + error.trail().back());
  }
}

void expect_slips(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, pattern] : cases) EXPECT_THAT(slip_outcome(text), testing::ContainsRegex(pattern)) << text;
}

TEST(Slips, LabelsAreNamedByTheirDeclarationOrByTheSetter) {
  expect_slips({
      // The 4 may stand anywhere in the row, and each first row has 12 grids.
      {"require in_first_appearance_order(c for c in rows[1] if c != 4)", "^48$"},
      {"require in_first_appearance_order([c - 1 for c in rows[1]], 0..3)", "^12$"},
      {"given r1c1=1 r1c2=3 r1c3=2\nrequire in_first_appearance_order([row_cycle(r1c1), row_cycle(r1c2)], 1..4)",
       "^12$"},
      {"require in_first_appearance_order([row_cycle(r1c1)])", "names are not known"},
      {"require in_first_appearance_order(rows[1], 1..r1c1)", "does not depend on the solution"},
  });
}

TEST(Slips, ASettersNameGivesNoPowersOfOurs) {
  const std::string marks = "digits: 1..5\nall-xv-given\ngiven r1c1=1 r1c2=4\n";
  EXPECT_EQ(slip_outcome(marks + "define v(a, b) = a < b\nv r1c1 r1c2"), "0");
  EXPECT_NE(slip_outcome(marks + "v r1c1 r1c2"), "0");
  EXPECT_EQ(slip_outcome("unknown digit[cell] in 1..1\nsame-values r1c1 r1c2 / r3c3 r4c4 on digit"), "288");
  EXPECT_THAT(slip_outcome(".Shape~4x4.Or.Thermo~R1C1~R1C2.Cage~3~R2C1~R2C2.End", "define thermo(cells) = true"),
              testing::HasSubstr("added:1:8: the puzzle already uses the built-in rule thermo"));
}

TEST(Slips, AnAddedFileContinuesNoStatement) {
  EXPECT_EQ(slip_outcome(".Shape~4x4", "  given r1c1=1"), "72");
  const Puzzle puzzle =
      read_puzzle("title: A\nsize: 4\ndefine k = 3", "p", {.additions = {{"q", " odd r1c1\ntitle: B"}}});
  EXPECT_EQ(puzzle.clues.size(), 1);
  EXPECT_EQ(puzzle.title, "A");
}

TEST(Slips, WhatWouldSayNothingIsRefused) {
  expect_slips({
      {"require r1c1 + r1c2", "p:1:9: this is a number that is never 0"},
      {"include doublers\ndoubled r1c1", "never 0"},
      {"require r1c1 mod 2", "^144$"},
      {"require full_rank_ties(\"any\")", "is a setting"},
      {"require connected([1], [c for c in grid if row_of(c) > 9])", "list of cells for connected is empty"},
  });
}

TEST(Slips, WhatIsLegalButUnlikelyEarnsAWarning) {
  expect_slips({
      {"require distinct([r1c1-r4c4])", "^288; p:1:19: this subtracts"},
      {"require distinct([r1c1 - r4c4]) and abs(r1c1-r1c2) > 0", "^288$"},
      {"not require r1c1 == 1 or 2", "^0; p:1:26: this number counts as true"},
      {"define f(xs) = any(xs[i] == 4 for i in 0..1)", "^288; p:1:23: lists start at 1"},
      {"define f(xs) = any(xs[i + 1] == 4 for i in 0..1)", "^288$"},
      {"require rows[1][-1] == 1", "^0; .*lists start at 1"},
      {"v r1c1 r1c3", "; p:1:1: the cells of this v do not all touch"},
      {"quadruple 1 r1c1 r1c2 r2c1 r2c2", "^288$"},
      {",1,2,3\n1,,,\n2,,,\n3,,,", "; .*if they are headings"},
  });
}

TEST(Slips, ARangeBetweenCellsIsOfNumbers) {
  expect_slips({
      {"require sum(r1c1..r1c3) == 6", "^24; p:1:13: this is the numbers from .*list them all"},
      {"define top = r1c1..r1c3", "^288; p:1:14: this is the numbers"},
      {"require distinct(cell(1, 1)..cell(1, 3))", "^288; .*this is the numbers"},
      {"helper X[3] in 1..2\nrequire sum(X[1]..X[3]) == 3", "^288; .*this is the numbers"},
      {"require sum(digit(r1c1)..digit(r1c3)) == 6", "^24$"},
      {"require sum(1..r1c1) == 6", "^72$"},
      {"define inside(xs) = xs[2] in xs[1]..xs[3]", "^288$"},
  });
}

TEST(Slips, DigitsRunTogether) {
  expect_slips({
      {"quadruple 12 r1c1 r1c2 r2c1 r2c2", "^0; p:1:1: no cell here can hold 12; for several digits write `1 2`$"},
      {"contains 19 r1c1-r1c4", "^0; .*hold 19; check it"},
      {"contains 1-3 r1c1-r1c4", "^0; .*hold -3; a dash"},
      {"not contains-exactly 1 23 r1c1-r1c4", "^288; .*`2 3`"},
      {"given r1c1-r1c4=123", "^0; p:1:7: [^;]*; for several digits write `1.2.3`$"},
      {"given r1c1=1|23", "^72; .*hold 23"},
      {"connected 13", "^0; .*`1 3`"},
      {"numbered-room 12 r1c1 right", "^0; .*hold 12"},
      {"hidden-skyscraper 12 r1c1 right", "^0; .*hold 12"},
      {"given r1c1=12 on row-cycle", "^0; .*hold 12"},
      {"require r1c1 in [12, 3]", "^72; p:1:18: .*`.1, 2.`"},
      {"require contains([12], [r1c1, r1c2])", "^0; .*hold 12"},
      {"given r1c1=2..99", "^216$"},
      {"sum 12 r1c1 r2c3 r3c2", "^[0-9]+$"},
      {"digits: 10..13\ncontains 12 r1c1", "^72$"},
      {"helper A in 1..20\ngiven A=12", "^288$"},
      {"define triple(c) = 3 * c\ngiven r1c1=12 on triple", "^72$"},
  });
}

TEST(Slips, ACornerNamedTwice) {
  expect_slips({
      {"arrow r1c1-r1c2 r1c2-r2c3", "^12; p:1:17: r1c2 is named again here, so it counts twice"},
      {"sum 9 r1c1-r1c2 r1c2", "; .*r1c2 is named again"},
      {"arrow r1c1 r1c1-r1c3", "^0; .*r1c1 is named again"},
      {"sum 9 r1c1-r1c2 r1c1-r2c1", "; .*r1c1 is named again"},
      {"sum 9 r1c1-r1c2 r2c2-r1c2", "; .*r1c2 is named again"},
      {"define f(xs) = true\nf r1c1-r1c2 r1c2-r2c2", "^288; .*r1c2 is named again"},
      {"whisper 1 r1c1-r1c2-r2c2-r2c1-r1c1", "^288$"},
      {"whisper 1 r1c1-r1c2 r2c2-r2c1-r1c1", "^288$"},
      {"whisper 1 r1c1-r1c2 r2c2-r2c1 r1c1", "^288$"},
      {"sum 4 r1c1 r1c1", "^72$"},
      {"same-values r1c1-r1c2 / r1c2-r1c1", "^288$"},
  });
}

TEST(Slips, DigitsMayBeWrittenAsInProse) {
  expect_slips({
      {"digits: 0-3\ngiven r1c1=0", "^72$"},
      {"digits: 2 \u2013 5\ngiven r1c1=5", "^72$"},
      {"digits: 1 to 4", "^288$"},
      {"digits: 4-1", "the digits cannot be 4-1"},
      {"digits: 1-999999999", "the digits cannot be"},
  });
}

TEST(Slips, RemediesFitTheSlip) {
  expect_slips({
      {"require r1c1 in [1..3]", "write `x in 1..3` without brackets"},
      {"require r1c1 not in [1..2, 4]", "write `x in 1..3` without brackets"},
      {"define low(c) = c in [1..3]\nlow r1c1", "^0; p:1:22: a range is a list already"},
      {"require rows[1] in [1..4, 2..5]", "^12$"},
      {"require r1c1 in [1-3]", "^0; .*this subtracts; a range is 1..3"},
      {"thermo r1c1..r1c3", "a run of cells is written r1c1-r1c3"},
      {"cage 6 r1c123", "name each: r1c1 r1c2 r1c3$"},
      {"require r12c34 == 1", "name each: r1c3 r1c4 r2c3 r2c4$"},
      {"odd r1c15", "to r4c4$"},
      {"define f(n, cells) = sum(cells) == n\nf 3 4 r1c1 r1c2", "where n is 2 values and cells is 2 cells"},
      {"define k = 3\n  odd r1c1", "unindent"},
      {"require (1 if r1c1 > 2 else 0) == 1", "if CONDITION then"},
      {"killer 5 r1c1 r1c2", "did you mean 'cage'"},
      {"r1c1=1", "given r1c1=5"},
      {"cgae 3 r1c1 r1c2,,,\n1,,,\n,,2,\n,3,,\n,,,4", "did you mean 'cage'"},
      {"Anti knight,,,\n1,,,\n,,2,\n,3,,\n,,,4", "did you mean 'anti-knight'"},
  });
}

}  // namespace
}  // namespace satoku
