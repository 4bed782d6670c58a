// Geometry, the board's layout, validation, the check of houses, and suggestions.
#include "puzzle/puzzle.hpp"

#include <gmock/gmock.h>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "puzzle/suggest.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

Clue all_equal(Shape shape, std::vector<Cells> groups, Step step = {}) {
  const Rule rule{.name = "same", .shape = shape, .min_cells = 2, .build = [](const Call& call) {
                    return all_of(each(call.values(), [&](Term value) { return value == call.values().front(); }));
                  }};
  return {.rule = std::make_shared<Rule>(rule), .groups = std::move(groups), .step = step, .place = {"p", 3, 1}};
}

std::string fault_of(const Clue& clue) {
  try {
    validate(clue, Meaning{.geometry = Geometry::standard(4)});
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Geometry, BoxesAreNoTallerThanWide) {
  EXPECT_EQ(Geometry::standard(6).boxes.at(1), (Cells{{1, 4}, {1, 5}, {1, 6}, {2, 4}, {2, 5}, {2, 6}}));
  EXPECT_EQ(Geometry::standard(12).boxes.at(0).back(), (Cell{3, 4}));
  EXPECT_EQ(Geometry::standard(7).houses().size(), 14U);
  const auto found = Geometry::standard(9).locate({5, 7}).value_or(Geometry::BoxPosition{});
  EXPECT_EQ(found.box, 6);
  EXPECT_EQ(found.position, 4);
}

TEST(Geometry, TakesNoEntryOfAnUnknownForACell) {
  const Geometry grid = Geometry::standard(4);
  const Cell entry{1, 2, 1};
  EXPECT_FALSE(grid.contains(entry));
  EXPECT_THROW(grid.index_of(entry), std::logic_error);
  EXPECT_NE(to_string(entry), "r1c2");
  EXPECT_EQ(grid.neighbours(entry), (Cells{{1, 1, 1}, {1, 3, 1}, {2, 2, 1}}));
}

TEST(Geometry, KnowsWhichCellsAreAbsent) {
  Cells cells = Geometry::standard(3).cells();
  std::erase(cells, Cell{1, 2});
  Geometry board(cells, Domain::range(1, 3));
  board.add_grid({1, 1}, {3, 3});
  EXPECT_FALSE(board.contains({1, 2}));
  for (std::size_t i = 0; i < cells.size(); ++i) EXPECT_EQ(board.index_of(cells[i]), i);
  EXPECT_EQ(board.rows.front(), (Cells{{1, 1}, {1, 3}}));
  EXPECT_EQ(board.neighbours({1, 1}), (Cells{{2, 1}}));
  EXPECT_EQ(board.edges().size(), 12U - 3U);
  EXPECT_EQ(board.blocks(2, 2).size(), 2U);
  const Meaning puzzle{.geometry = board, .unknowns = {{.name = "A", .domain = {1, 2}}}};
  EXPECT_EQ(Board(puzzle).index_of({1, 1, 1}), 8U);
}

TEST(Geometry, TellsTheHousesOfOverlappingGridsApart) {
  Geometry board({{1, 1}, {1, 2}, {2, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}}, {1, 2});
  board.add_grid({1, 1}, {2, 2});
  board.add_grid({2, 2}, {3, 3});
  EXPECT_THAT(each(board.houses(), [](const House& house) { return house.name; }),
              testing::ElementsAre("row 1", "row 2 from r2c1", "row 2 from r2c2", "row 3", "column 1",
                                   "column 2 from r1c2", "column 2 from r2c2", "column 3"));
}

TEST(Board, PutsUnknownsAfterTheCells) {
  const Meaning puzzle{.geometry = Geometry::standard(4),
                       .unknowns = {{.name = "A", .domain = {1, 2}}, {"X", Unknown::Form::array, 1, 3, {0, 1}, true}}};
  const Board board(puzzle);
  EXPECT_EQ(board.index_of({2, 1}), 4U);
  EXPECT_EQ(board.index_of({1, 3, 2}), 19U);
  EXPECT_EQ(board.model().variables().back().role, Role::helper);
  EXPECT_EQ(puzzle.name_of({1, 3, 2}), "X[3]");
}

TEST(Validate, HoldsAClueAgainstItsRule) {
  EXPECT_EQ(fault_of(all_equal(Shape::list, {{{1, 1}, {1, 1}}})), "");
  EXPECT_EQ(fault_of(all_equal(Shape::set, {{{1, 1}, {1, 1}}})),
            "p:3:1: r1c1 is in this same twice; name each cell once");
  EXPECT_THAT(fault_of(all_equal(Shape::list, {{{1, 1}, {5, 1}}})), HasSubstr("r5c1 is off the 4x4 grid"));
  EXPECT_THAT(fault_of(all_equal(Shape::list, {{{1, 1}}})), HasSubstr("at least 2 cells, not 1"));
  EXPECT_EQ(fault_of(all_equal(Shape::line, {Geometry::standard(4).row(2)}, {0, 1})), "");
  EXPECT_THAT(fault_of(all_equal(Shape::line, {{{1, 3}, {1, 4}}}, {0, 1})), HasSubstr("does not start at the edge"));
  EXPECT_THAT(fault_of(all_equal(Shape::line, {{{1, 1}, {1, 2}}}, {0, 1})), HasSubstr("from edge to edge"));
}

TEST(Check, ReportsHousesAndThenClues) {
  const Meaning puzzle{.geometry = Geometry::standard(4), .clues = {all_equal(Shape::list, {{{1, 1}, {1, 3}}})}};
  const auto broken = check(puzzle, {2, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3});
  EXPECT_THAT(
      each(broken, [](const BrokenClue& b) { return std::to_string(b.place.line) + " " + b.text + ": " + b.finding; }),
      testing::ElementsAre("0 row 1: 2 repeats in r1c1 r1c2", "0 column 1: 2 repeats in r1c1 r3c1",
                           "0 box 1: 2 repeats in r1c1 r1c2", "3 : digits 2 3"));
}

TEST(Suggest, OffersOnlyNearNames) {
  const std::vector<std::string> names{"cage", "sum", "thermo"};
  EXPECT_EQ(nearest_name("cgae", names), "cage");
  EXPECT_EQ(nearest_name("thermometer", names), "thermo");
  EXPECT_EQ(nearest_name("whisper", names), std::nullopt);
}

}  // namespace
}  // namespace satoku
