// Shapes of grid and of text that no ordinary puzzle has.
#include <gmock/gmock.h>

#include "language/plain_text.hpp"
#include "report/grid.hpp"
#include "report/json.hpp"
#include "report/results.hpp"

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

TEST(Render, PaintsWhatDiffersInADiagram) {
  Puzzle puzzle;
  puzzle.geometry = Geometry::grid(1, 3, Domain::range(1, 3));
  puzzle.unknowns = {{"e", Unknown::Form::per_edge, 1, 2, Domain::range(0, 2)}};
  puzzle.unknowns[0].edges = {{{1, 1}, {1, 2}}, {{1, 2}, {1, 3}}};
  const Viewer viewer(puzzle);
  EXPECT_THAT(solutions_text(puzzle, {viewer.view({1, 2, 3, 0, 1}), viewer.view({1, 2, 3, 2, 2})}, {.colour = true}),
              testing::HasSubstr("e: a dot is a cell\n  .\x1b[1;33m[0]\x1b[0m.\x1b[1;33m[1]\x1b[0m.\n"));
}

TEST(Render, DisarmsTitles) {
  EXPECT_EQ(harmless("a\x1b[2J\r\n\xC2\x9B\xFF \xC3\xA9\xE2\x82\xAC\xE2"), "a?[2J? ?? \xC3\xA9\xE2\x82\xAC?");
  EXPECT_EQ(json_text("\"\n\xFF"), "\"\\\"\\n\xEF\xBF\xBD\"");
}

}  // namespace
}  // namespace satoku
