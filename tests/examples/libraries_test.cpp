// The shipped libraries on grids of other shapes than their examples'. The brute force knows none of their lemmas.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "fillings.hpp"
#include "solving.hpp"

namespace satoku::examples {
namespace {

// With 1 in every cell, only the shading is left to find.
void expect_shadings(const std::string& rules, int height, int width, const Fillings& shadings) {
  const Filling ones(static_cast<std::size_t>(height * width), 1);
  expect_solutions(fmt::format("size: {}x{}\ndigits: 1..1\nhouses: none\n{}\n", height, width, rules),
                   combined({ones}, shadings));
}

std::vector<std::pair<int, int>> small_shapes() {
  return {{1, 1}, {1, 5}, {4, 1}, {2, 2}, {2, 5}, {5, 2}, {3, 3}, {3, 5}, {4, 4}};
}

TEST(Libraries, TheYinYangLemmasLoseNoShading) {
  for (const auto& [height, width] : small_shapes()) {
    expect_shadings("include yin-yang", height, width, yin_yang_shadings(height, width));
  }
}

TEST(Libraries, LoopsAreSingleAndClosed) {
  for (const auto& [height, width] : small_shapes()) {
    expect_shadings("include loops", height, width, loop_shadings(height, width));
  }
}

// Around a hole the shading is any arc of the ring: 8 starts and 7 lengths, or all or none of it.
TEST(Libraries, TheLemmasLoseNothingAtAHole) {
  EXPECT_EQ(solutions_of("size: 3\ndigits: 1..1\nhouses: none\nholes: r2c2\ninclude yin-yang").size(), 8U * 7 + 2);
  // The full row and the full column must share one special cell, since their other cells have equal digits.
  for (const std::string library : {"doublers", "negators"})
    EXPECT_EQ(solutions_of("size: 2\nboxes: none\nholes: r1c1\ninclude " + library).size(), 2U);
}

// Grids that lie apart are independent.
TEST(Libraries, EachOfSeveralGridsObeysTheRule) {
  for (const std::string library : {"doublers", "negators", "schrodinger"}) {
    const std::string one = "size: 1x2\nboxes: none\ndigits: 1..3\ninclude " + library + "\n";
    // 6 orders and 2 special cells; or 3 pairs of digits in one of 2 cells.
    const std::size_t alone = library == "schrodinger" ? 6 : 12;
    EXPECT_EQ(solutions_of(one).size(), alone) << library;
    EXPECT_EQ(solutions_of(one + "grids: r1c1 r2c3").size(), alone * alone) << library;
  }
}

TEST(Libraries, AnEmptyCellIsNotSpecial) {
  const std::string row = "size: 1x2\nboxes: none\ndigits: 1..2\nempty: allowed\ninclude ";
  // Either cell is special, with either digit, and the other has the other digit or none.
  for (const std::string library : {"doublers", "negators"}) EXPECT_EQ(solutions_of(row + library).size(), 8U);
  EXPECT_EQ(solutions_of(row + "schrodinger").size(), 2U);
}

TEST(Libraries, AHoleOpensNoWay) {
  const std::string ones = "digits: 1..1\nhouses: none\n";
  const std::string corner = ones + "size: 2\nholes: r1c1\ninclude maze\n";
  EXPECT_EQ(solutions_of(corner + "no-diagonal-steps").size(), 6U);
  EXPECT_EQ(solutions_of(corner + "maze-wall r1c2 r2c2").size(), 2U);
  const std::string ring = ones + "size: 3\nholes: r2c2\n";
  EXPECT_EQ(solutions_of(ring + "include cave").size(), 8U * 7 + 1);  // any arc, or the whole ring
  // Its two ends, r1c2 and r2c1, meet at a corner of the hole.
  const std::string snake = ring + "include snake\nrequire shaded == [0,1,1, 1,1, 1,1,1]\n";
  EXPECT_EQ(solutions_of(snake + "require snake_touches_diagonally").size(), 1U);
  const std::string loop = ones + "size: 5\nholes: r2c4 r3c3\ninclude loops\n" +
                           "require loop == [0,0,1,1,1, 0,1,1,1, 1,1,1,1, 1,0,1,1,0, 1,1,1,0,0]\n";
  EXPECT_EQ(solutions_of(loop + "require loop_touches_diagonally").size(), 1U);
}

// The two sides of the narrow loop meet at corners, such as that of r2c3 and r3c4.
TEST(Libraries, ALoopMayTouchItselfDiagonally) {
  const std::string rules = "size: 5\ndigits: 1..1\nhouses: none\ninclude loops\n";
  const std::string waist = "require loop == [0,0,1,1,1, 0,1,1,0,1, 1,1,0,1,1, 1,0,1,1,0, 1,1,1,0,0]\n";
  const std::string ring = "require loop == [1,1,1,0,0, 1,0,1,0,0, 1,1,1,0,0, 0,0,0,0,0, 0,0,0,0,0]\n";
  const std::string apart = "require not loop_touches_diagonally\n";
  EXPECT_EQ(solutions_of(rules + waist).size(), 1U);
  EXPECT_EQ(solutions_of(rules + waist + apart).size(), 0U);
  EXPECT_EQ(solutions_of(rules + ring + apart).size(), 1U);
}

TEST(Libraries, JapaneseSumsListEveryRunInOrder) {
  const std::string row = "size: 1x5\ninclude japanese-sums\ngiven r1c1=1 r1c2=2 r1c3=5 r1c4=3 r1c5=4\n";
  const auto expect = [&](const std::string& clue, const Fillings& shadings) {
    expect_solutions(row + clue, combined({{1, 2, 5, 3, 4}}, shadings));
  };
  expect("japanese-sums 7 r1c1 right", {{1, 0, 0, 1, 1}, {1, 1, 1, 0, 0}});
  expect("japanese-sums 3 7 r1c1 right", {{0, 0, 1, 0, 0}});
  expect("japanese-sums 3 7 r1c5 left", {});
  expect("japanese-sums 1 5 4 r1c1 right", {{0, 1, 0, 1, 0}});
  expect("require japanese_sums([], rows[1])", {{1, 1, 1, 1, 1}});
}

// Two rows of three have 12 fillings. The special cells lie in different columns, in 6 ways, of which 3 have equal
// digits.
TEST(Libraries, AShortHouseMayLackItsSpecialCell) {
  EXPECT_EQ(solutions_of("size: 2x3\nboxes: none\ninclude doublers").size(), 12U * 3);
  EXPECT_EQ(solutions_of("size: 2x3\nboxes: none\ninclude negators").size(), 12U * 3);
  // One row: 6 pairs of digits, in one of 3 cells, and 2 orders of the rest.
  EXPECT_EQ(solutions_of("size: 1x3\nboxes: none\ndigits: 0..3\ninclude schrodinger").size(), 6U * 3 * 2);
}

TEST(Libraries, ASpareDigitNeedNotBeUsed) {
  // Both diagonals of the grid 1 2 / 3 1 could hold the doublers, but one has equal digits.
  const std::string grid = "size: 2\nboxes: none\ndigits: 1..3\ngiven r1c1=1 r1c2=2 r2c1=3 r2c2=1\n";
  expect_solutions(grid + "include doublers", {{1, 2, 3, 1, 0, 1, 1, 0}});
  expect_solutions(grid + "include doublers\ninclude negators", {{1, 2, 3, 1, 0, 1, 1, 0, 0, 1, 1, 0}});
  EXPECT_EQ(solutions_of("size: 1x2\nboxes: none\ndigits: 1..4\ninclude schrodinger").size(), 6U * 2 * 2);
}

}  // namespace
}  // namespace satoku::examples
