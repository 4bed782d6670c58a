// Mistakes that would change a puzzle in silence: each is refused with its remedy, and can still be said on purpose.
#include <gmock/gmock.h>

#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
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
    for (const std::string& warning : messages(puzzle.open.warnings)) outcome.append("; ").append(warning);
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
  EXPECT_EQ(puzzle.shown.title, "A");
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

TEST(Slips, TrapsOfExpressions) {
  expect_slips({
      {"require distinct([r1c1-r4c4])", "^p:1:19: this subtracts"},
      {"require cage(6, r1c1-r1c3)", "^p:1:17: this subtracts"},
      {"helper X[3] in 1..2\nrequire sum([X[1]-X[3]]) == 3", "^p:2:14: this subtracts"},
      {"require r1c1 == 1-3", "^p:1:17: this subtracts"},
      {"require distinct([r1c1 - r4c4, (r1c1-r4c4) + 1]) and abs(r1c1-r1c2) > 0", "^288$"},
      {"not require r1c1 == 1 or 2", "^p:1:26: this number is compared with nothing"},
      {"require r1c1 or r1c2 == 3", "^p:1:9: this cell is compared with nothing"},
      {"define f(a, b, c) = a == b or c\nf r1c1 r2c3 r3c2", "^p:1:31: this cell is compared"},
      {"require let c = cell(1, 1) in c and c > 2", "^144$"},
      {"define f(xs) = any(xs[i] == 4 for i in 0..1)", "^p:1:23: lists start at 1"},
      {"require any(rows[1][i + 1] == 4 for i in 0..1)", "^144$"},
      {"require all(rows[1][i] > 2 for i in 0..1 if i > 0)", "^144$"},
      {"require rows[1][-1] == 1", "^p:1:17: lists start at 1"},
      {"v r1c1 r1c3", "; p:1:1: the cells of this v do not all touch"},
      {"quadruple 1 r1c1 r1c2 r2c1 r2c2", "^288$"},
  });
}

TEST(Slips, ARangeBetweenCellsIsOfNumbers) {
  expect_slips({
      {"require sum(r1c1..r1c3) == 6", "^p:1:13: this is the numbers from .*list them all"},
      {"define top = r1c1..r1c3", "^p:1:14: this is the numbers"},
      {"require distinct(cell(1, 1)..cell(1, 3))", "^p:1:18: this is the numbers"},
      {"helper X[3] in 1..2\nrequire sum(X[1]..X[3]) == 3", "^p:2:13: this is the numbers"},
      {"require sum(digit(r1c1)..digit(r1c3)) == 6", "^24$"},
      {"require sum(1..r1c1) == 6", "^72$"},
      {"define inside(xs) = xs[2] in xs[1]..xs[3]", "^288$"},
  });
}

TEST(Slips, DigitsAreNotPlaces) {
  const std::string apart = "define apart(cs) = all(abs(a - b) > 1 for a in cs for b in cs if a != b)\n";
  expect_slips({
      {"require r2c2 not in rows[1]", "^p:1:9: .*always hold every digit; for places write `visits"},
      {"require count(c in border for c in grid) == 12", "^p:1:15: .*always hold every digit"},
      {"require all(c > 1 for c in grid if c not in [r1c1, r2c3])", "^p:1:36: this compares digits, not places"},
      {"require sum(c for c in grid if c != r1c1) == 36", "^p:1:32: .*`same_cell"},
      {"require all(c == r1c1 or c > 1 for c in diagonals[1])", "^p:1:13: this compares digits"},
      {"define w(c) = if c == r1c1 then 2 * c else c\nsum 9 r1c1 r2c3 on w", "^p:1:18: this compares digits"},
      {"require all(sum(b) == 10 for a in boxes for b in boxes if a != b)", "^p:1:59: this compares digits"},
      {"unknown p is path\nrequire r2c2 in p", "^p:2:9: .*the solver draws"},
      {apart + "apart r1c1 r2c3", "^p:1:66: this compares digits"},
      // Within a house the two readings agree.
      {apart + "apart r1c1 r1c3", "^144$"},
      {"require all(c > 1 for c in boxes[1] if c not in [r1c1])", "^72$"},
      {"require sum(c for c in grid if not same_cell(c, r1c1)) == 36", "^72$"},
      {"require sum(c for c in grid if digit(c) != r1c1) == 36", "^72$"},
      {"require count(c == r1c1 for c in grid) == 4", "^288$"},
      {"require len([c for c in grid if c == r1c1]) == 4", "^288$"},
      {"require r1c1 in [r1c2, r2c3]", "^144$"},
  });
}

TEST(Slips, DigitsRunTogether) {
  expect_slips({
      {"quadruple 12 r1c1 r1c2 r2c1 r2c2", "^p:1:1: no cell here can hold 12; for several digits write `1 2`"},
      {"contains 1-3 r1c1-r1c4", "^p:1:1: .*hold -3; a dash"},
      {"not contains-exactly 1 23 r1c1-r1c4", "^p:1:5: .*`2 3`"},
      {"given r1c1-r1c4=123", "^p:1:7: [^;]*; for several digits write `1.2.3`"},
      {"given r1c1=1|23", "^p:1:7: .*hold 23"},
      {"connected 13", "^p:1:1: .*`1 3`"},
      {"numbered-room 12 r1c1 right", "^p:1:1: .*hold 12"},
      {"hidden-skyscraper 12 r1c1 right", "^p:1:1: .*hold 12"},
      {"given r1c1=12 on row-cycle", "^p:1:7: .*hold 12"},
      {"require r1c1 in [12, 3]", "^p:1:18: .*`.1, 2.`"},
      {"require contains([12], [r1c1, r1c2])", "^p:1:19: .*hold 12"},
      {"define low(c) = c in [12]\nlow r1c1", "^p:1:23: .*hold 12"},
      {"define low = [12]\nrequire all(c in low for c in [r1c1, r1c2])", "^p:1:15: .*hold 12"},
      {"define has(cs) = contains(12, cs)\nhas r1c1 r1c2", "^p:1:27: .*hold 12"},
      {"define lacks(ds, cs) = all(c not in ds for c in cs)\nlacks 12 r1c1", "^p:2:1: .*write `1 2`"},
      {"define total(n, cs) = cage(n, cs)\ntotal 34 r1c1 r1c2", "^0$"},
      {"require r1c1 in [2, 3, 5, 7, 11, 13]", "^144$"},
      {"given r1c1=10", "^0$"},
      {"given r1c1=1|23 (as written)", "^72$"},
      {"given r1c1=2..99", "^216$"},
      {"sum 12 r1c1 r2c3 r3c2", "^[0-9]+$"},
      {"digits: 10..13\ncontains 12 r1c1", "^72$"},
      {"helper A in 1..20\ngiven A=12", "^288$"},
      {"define triple(c) = 3 * c\ngiven r1c1=12 on triple", "^72$"},
      {"define triple(c) = 3 * c\ndefine big(c) = c == 12\nbig r1c1 on triple", "^72$"},
  });
}

TEST(Slips, ACornerNamedTwice) {
  expect_slips({
      {"arrow r1c1-r1c2 r1c2-r2c3", "^p:1:17: r1c2 is named again here, and would count twice"},
      {"arrow r1c1-r1c2 r1c2-r2c3 (as written)", "^12$"},
      {"arrow r1c1 r1c2 r1c2 r2c3", "^12$"},
      {"sum 9 r1c1-r1c2 r1c2", "^p.*r1c2 is named again"},
      {"sum 9 r1c1-r1c2 r1c1-r2c1", "^p.*r1c1 is named again"},
      {"sum 9 r2c1-r2c3 r1c2-r3c2", "^p.*r2c2 is named again"},
      {"whisper 1 r1c1-r1c3 r1c1-r3c1", "^p.*r1c1 is named again"},
      {"thermo r1c1 r1c2 r1c2 r1c3", "^p.*r1c2 is named again"},
      {"define f(xs) = xs[3] > 1\nf r1c1-r1c2 r1c2-r2c2", "^p.*r1c2 is named again"},
      {"define f(xs) = all(x > 1 for x in xs)\nf r1c1-r1c2 r1c2-r2c2", "^72$"},
      {"count-distinct r1c1 r1c1-r1c4", "^72$"},
      {"sum 4 r1c1 r1c1", "^72$"},
      {"same-values r1c1-r1c2 / r1c2-r1c1", "^288$"},
  });
}

TEST(Slips, AnArrowStartsOutsideItsBulb) {
  expect_slips({
      {"pill-arrow r1c1 r1c2 / r1c2-r4c2 r4c3", "^p:1:1: r1c2 is in the pill"},
      {"pill-arrow r1c1 r1c2 / r2c1-r4c1 / r4c2-r1c2", "^p:1:1: r1c2 is in the pill"},
      {"arrow r1c1 r1c1-r1c3", "^p:1:1: r1c1 is in the circle"},
      {"pill-arrow r1c1 / r1c1 (as written)", "^288$"},
  });
}

TEST(Slips, OnlyARuleAboutNeighboursClosesALoopWithItsFirstCell) {
  const std::string ring = " r1c1 r1c2 r2c2 r2c1 r1c1";
  const std::string total = "define total(n, cs) = let ds = [c for c in cs] in sum(ds) == n\n";
  expect_slips({
      {"sum 10" + ring, "^p:1:1: r1c1 closes the loop"},
      {"sum 11" + ring + " on digit (as written)", "^72$"},
      {"sum-line 5 r1c1-r1c2-r2c2-r2c1-r1c1", "^p:1:1: .*`sum-loop`"},
      {"region-sum r1c2 r1c3 r2c3 r2c2 r1c2", "^p:1:1: .*where it enters a box"},
      {"equal-sums r4c1-r4c4 /" + ring, "^p:1:1: r1c1 closes the loop"},
      {total + "total 10" + ring, "^p:2:1: the first cell closes the loop"},
      {total + "define ten(cs) = total(10, cs)\nten" + ring, "^p:3:1: the first cell closes the loop"},
      {total + "total 11" + ring + " (as written)", "^72$"},
      {"define f(cs) = all(sum(w) > 6 for w in windows(3, cs))\nf" + ring, "^p:2:1: .*its first 2 cells"},
      {"define ring = [r1c1, r1c2, r2c2, r2c1, r1c1]\nrequire renban(ring)", "^p:2:16: the first cell closes"},
      // Eight of the 24 ways round a box have odd and even in turn.
      {"modular 2" + ring, "^96$"},
      {"define f(cs) = all((a + b) mod 2 == 1 for a, b in pairs(cs))\nf" + ring, "^96$"},
      {"whisper 1 r1c1-r1c2-r2c2-r2c1-r1c1", "^288$"},
      {"whisper 1 r1c1-r1c2 r2c2-r2c1-r1c1", "^288$"},
      {"whisper 1 r1c1-r1c2 r2c2-r2c1 r1c1", "^288$"},
  });
}

TEST(Slips, WhatIsMeantAsWrittenIsWrittenSo) {
  for (const auto& [text, solutions] : {
           std::pair(".Shape~4x4.Sum~11~R1C1~R1C2~R2C2~R2C1~R1C1", "72"),
           {".Shape~4x4.PillArrow~2~R1C1~R1C2~R1C2~R2C2", "0"},
           {"size: 4\ngiven r1c1=1|23 (as written)", "72"},
           {"size: 4\ndefine f(cs) = sum(cs) == 11\nf r1c1-r1c2-r2c2-r2c1-r1c1 (As Written)", "72"},
       }) {
    const Puzzle written = read_puzzle(write_puzzle(read_puzzle(text, "p")), "written");
    Job job;
    EXPECT_EQ(std::to_string(count_solutions(written, job).solutions), solutions) << text;
  }
}

TEST(Slips, ASumLineOfZerosNeedsNoSegmentOnALoopEither) {
  const auto count = [](const std::string& clue) {
    Job job;
    return count_solutions(read_puzzle("size: 2\nhouses: none\ndigits: 0..1\nunknown z is loop\n" + clue, "p"), job)
        .solutions;
  };
  EXPECT_EQ(count("sum-line 7 z"), 1U);
  EXPECT_EQ(count("sum-line 2 z"), 8U);  // no ones, two or four
  EXPECT_EQ(count("sum-loop 2 z"), 7U);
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
      {"require r1c1 in [1..3]", "write 1..3 without brackets"},
      {"require r1c1 not in [1..2, 4]", "write 1..3 without brackets"},
      {"define low(c) = c in [1..3]\nlow r1c1", "^p:1:22: a range is a list already"},
      {"require rows[1] in [1..4, 2..5]", "^12$"},
      {"require r1c1 in [1-3]", "^p:1:18: this subtracts; a range is 1..3"},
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
