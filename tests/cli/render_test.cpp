// Shapes of grid and of text that no ordinary puzzle has.
#include <gtest/gtest.h>

#include "language/plain_text.hpp"
#include "report/grid.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace satoku {
namespace {

TEST(Render, AlignsWideValuesInAGridWithoutBoxes) {
  EXPECT_EQ(draw_grid({{0, 12, 3}, {-1, 5, 6}}, {}),
            "+----------+\n"
            "|  0 12  3 |\n"
            "| -1  5  6 |\n"
            "+----------+\n");
}

TEST(Render, DrawsIrregularBoxesAndMarksDifferences) {
  const ValueRows other = {{1, 2, 3}, {4, 5, 0}};
  EXPECT_EQ(draw_grid({{1, 2, 3}, {4, 5, 6}}, {{{1, 1}, {1, 2}, {2, 1}}, {{1, 3}, {2, 2}, {2, 3}}}, {}, &other),
            "+-------+---+\n"
            "| 1   2 | 3 |\n"
            "|   +---+   |\n"
            "| 4 | 5  [6]|\n"
            "+---+-------+\n");
}

TEST(Render, ShowsEachFormOfUnknown) {
  Puzzle puzzle;
  puzzle.geometry = Geometry::grid(1, 2, Domain::range(1, 12));
  puzzle.shown.solution_code = {puzzle.geometry.row(1)};
  puzzle.unknowns = {{"A", Unknown::Form::scalar, 1, 1, {3, 4}},
                     {"X", Unknown::Form::array, 1, 2, {5, 6}, true},
                     {"shaded", Unknown::Form::per_cell, 1, 2, {0, 1}}};
  const SolutionView view = Viewer(puzzle).view({1, 12, 3, 5, 6, 0, 1});
  EXPECT_EQ(json_text(view), R"({"grid":[[1,12]],"code":"1,12","unknowns":{"A":3,"X":[5,6],"shaded":[[0,1]]}})");
  EXPECT_EQ(solutions_text(puzzle, {view}, {}),
            "+-------+\n|  1 12 |\n+-------+\nA = 3\nX (helper) = 5 6\nshaded:\n+-----+\n| 0 1 |\n+-----+\n"
            "Solution code: 1,12\n");
}

TEST(Render, DisarmsTitles) {
  EXPECT_EQ(harmless("a\x1b[2J\r\n\xC2\x9B\xFF \xC3\xA9\xE2\x82\xAC\xE2"), "a?[2J? ?? \xC3\xA9\xE2\x82\xAC?");
  EXPECT_EQ(json_text("\"\n\xFF"), "\"\\\"\\n\xEF\xBF\xBD\"");
}

}  // namespace
}  // namespace satoku
