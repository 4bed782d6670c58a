// The board that each importer finds on a canvas with margins, gaps or several grids.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"

namespace satoku {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Picture = std::vector<std::string>;  // a character for each cell

const Picture framed_regions{"......", ".0011.", ".0011.", ".2233.", ".2233.", "......"};
const Picture framed_digits{"..7...", ".1234.", ".3412.", ".2143.", ".4321.", "......"};
const Picture twin_regions{"0011..", "0011..", "223344", "223344", "..5566", "..5566"};
const Picture twin_digits{"1234..", "3412..", "214312", "432134", "..1243", "..3421"};
const std::string twin_board = "size: 4\ngrids: r1c1 r3c3\n";

// With ' for ".
Puzzle read_canvas(std::string json, bool ignore_unsupported = false) {
  std::ranges::replace(json, '\'', '"');
  return read_puzzle(json, "p", {.ignore_unsupported = ignore_unsupported});
}

std::string statements_of(Puzzle puzzle) {
  puzzle.open.warnings.clear();
  puzzle.open.parts.clear();
  puzzle.shown.artwork.clear();
  std::string text = write_puzzle(puzzle);
  EXPECT_TRUE(same_statements(read_puzzle(text, "written"), puzzle)) << text;
  return text;
}

std::string stored_digits(const Puzzle& puzzle) {
  std::string text;
  for (const std::optional<int>& digit : puzzle.open.stored_solution) text += digit ? std::to_string(*digit) : ".";
  return text;
}

std::string fpuzzles_canvas(const Picture& regions, const std::string& dot, const std::string& members = "") {
  std::vector<std::string> rows;
  for (const std::string& line : regions) {
    std::vector<std::string> cells;
    for (const char c : line) cells.push_back(c == '.' ? dot : fmt::format("{{'region':{}}}", c));
    rows.push_back(fmt::format("[{}]", fmt::join(cells, ",")));
  }
  return fmt::format("{{{}'size':{},'grid':[{}]}}", members, regions.size(), fmt::join(rows, ","));
}

std::string scl_canvas(const Picture& regions, const Picture& digits, const std::string& members = "") {
  const Picture& any = regions.empty() ? digits : regions;
  std::map<char, std::vector<std::string>> cells;
  for (std::size_t row = 0; row < regions.size(); ++row) {
    for (std::size_t column = 0; column < regions[row].size(); ++column)
      cells[regions[row][column]].push_back(fmt::format("[{},{}]", row, column));
  }
  cells.erase('.');
  std::vector<std::string> lists;
  lists.reserve(cells.size());
  for (const auto& region : cells) lists.push_back(fmt::format("[{}]", fmt::join(region.second, ",")));
  const std::string row = fmt::format("[{}]", fmt::join(Picture(any.front().size(), "{}"), ","));
  return fmt::format("{{{}'cells':[{}],'regions':[{}],'metadata':{{'solution':'{}'}}}}", members,
                     fmt::join(Picture(any.size(), row), ","), fmt::join(lists, ","), fmt::join(digits, ""));
}

std::string maker_canvas(const std::string& constraints, int side = 6) {
  return fmt::format("{{'puzzle':{{'type':'custom','width':{0},'height':{0},'maxDigit':4,'constraints':[{1}]}}}}", side,
                     constraints);
}

TEST(FpuzzlesCanvas, AMarginBecomesHoles) {
  for (const char* margin : {"{'region':null}", "{'region':5}", "{'region':null,'given':true,'value':6}"}) {
    const Puzzle puzzle = read_canvas(fpuzzles_canvas(framed_regions, margin));
    EXPECT_EQ(statements_of(puzzle), "size: 4\ngrids: r2c2\n") << margin;
    EXPECT_THAT(messages(puzzle.open.warnings), Contains(HasSubstr("only the 4x4 grid at r2c2")));
  }
}

TEST(FpuzzlesCanvas, CluesReachOverTheMargin) {
  const Puzzle puzzle = read_canvas(fpuzzles_canvas(
      framed_regions, "{'region':null}",
      fmt::format("'diagonal+':true,'sandwichsum':[{{'cell':'R2C7','value':'2'}},{{'cell':'R1C3','value':'0'}}],"
                  "'solution':'{}',",
                  fmt::join(framed_digits, ""))));
  EXPECT_THAT(statements_of(puzzle),
              HasSubstr("distinct r2c5 r3c4 r4c3 r5c2\nsandwich 2 r2c5 left\nsandwich 0 r2c3 down"));
  EXPECT_EQ(stored_digits(puzzle), "1234341221434321");
}

TEST(FpuzzlesCanvas, AClueInTheMarginIsRefusedByName) {
  const std::string json =
      fpuzzles_canvas(framed_regions, "{'region':null}", "'killercage':[{'cells':['R1C2','R2C2'],'value':'5'}],");
  EXPECT_THROW(read_canvas(json), InputError);
  EXPECT_THAT(unsupported_rules(read_canvas(json, true)), ElementsAre("killercage[0], which has r1c2 in the margin"));
}

TEST(FpuzzlesCanvas, HoldsSeveralGrids) {
  EXPECT_EQ(statements_of(read_canvas(fpuzzles_canvas(twin_regions, "{'region':null}"))), twin_board);
}

TEST(FpuzzlesCanvas, AHighDigitShowsThatThereIsNoMargin) {
  const Puzzle puzzle = read_canvas(fpuzzles_canvas(
      framed_regions, "{'region':null}", fmt::format("'solution':[{}],", fmt::join(std::vector<int>(36, 6), ","))));
  EXPECT_EQ(puzzle.geometry.cells().size(), 36U);
  EXPECT_THAT(open_summary(puzzle), HasSubstr("whether the cells around"));
}

TEST(SudokuPadCanvas, ALoneGridIsCutOut) {
  const Puzzle puzzle = read_canvas(scl_canvas(framed_regions, framed_digits, "'foglight':[[0,0],[1,1]],"));
  EXPECT_EQ(statements_of(puzzle), "size: 4\nfog: r1c1\n");
  EXPECT_EQ(stored_digits(puzzle), "1234341221434321");
  EXPECT_THAT(messages(puzzle.open.warnings), IsEmpty());
  EXPECT_EQ(statements_of(read_canvas(scl_canvas({}, {"?1234", "?3412", "?2143", "?4321"}))), "size: 4\nboxes: none\n");
  EXPECT_EQ(statements_of(read_canvas(scl_canvas({"0011.", "0011.", "2233.", "2233.", "....4"}, {}))), "size: 4\n");
}

TEST(SudokuPadCanvas, SmallerRegionsWithDigitsAreNoMargin) {
  const Puzzle puzzle =
      read_canvas(scl_canvas({"0011", "0011", "2233", "2233", "4455"}, {"1234", "3412", "2143", "4321", "1234"}));
  EXPECT_EQ(puzzle.geometry.cells().size(), 20U);
  EXPECT_THAT(messages(puzzle.open.warnings), ElementsAre(HasSubstr("digits may repeat")));
}

TEST(SudokuPadCanvas, ATriggerInTheMarginIsReported) {
  const Puzzle puzzle = read_canvas(
      scl_canvas(framed_regions, {},
                 "'triggereffect':[{'trigger':{'cell':'r1c1'},'effect':{'type':'foglight','cells':'r2c2'}}],"));
  EXPECT_THAT(messages(puzzle.open.warnings), ElementsAre(HasSubstr("fog triggers")));
}

TEST(SudokuPadCanvas, HoldsSeveralGrids) {
  for (const Picture& digits : {twin_digits, Picture()}) {
    const Puzzle puzzle = read_canvas(scl_canvas(twin_regions, digits));
    EXPECT_EQ(statements_of(puzzle), twin_board);
    EXPECT_THAT(messages(puzzle.open.warnings), ElementsAre(HasSubstr("the 4x4 grids at r1c1, r3c3")));
  }
  EXPECT_EQ(statements_of(read_canvas(scl_canvas({}, twin_digits, "'global':['norowcol'],"))),
            twin_board + "boxes: none\n");
}

TEST(SudokuPadCanvas, AGridThatIsLatinByChanceIsLeftOut) {
  const Puzzle puzzle = read_canvas(scl_canvas({}, {"12341234", "34123412", "21432143", "43214321"}));
  EXPECT_EQ(statements_of(puzzle), "size: 4\ngrids: r1c1 r1c5\nboxes: none\n");
}

TEST(SudokuPadCanvas, TheSolutionShowsTheDigits) {
  const Picture boxes{"0011", "0011", "2233", "2233"};
  const Puzzle from_zero = read_canvas(scl_canvas(boxes, {"0123", "2301", "1032", "3210"}));
  EXPECT_EQ(statements_of(from_zero), "size: 4\ndigits: 0..3\n");
  EXPECT_EQ(stored_digits(from_zero), "0123230110323210");
  EXPECT_THAT(messages(from_zero.open.warnings), ElementsAre(HasSubstr("0 to 3")));
  EXPECT_EQ(read_canvas(scl_canvas(boxes, {"7124", "2471", "1742", "4217"})).geometry.digits, Domain::range(1, 9));
  EXPECT_EQ(statements_of(read_canvas(scl_canvas({}, {"1234", "3412"}))), "size: 2x4\nboxes: none\n");
  EXPECT_THAT(read_canvas(scl_canvas({}, {"1221", "2112"})).geometry.rows, IsEmpty());
}

TEST(SudokuPadCanvas, BlanksAreHolesOnlyIfTheRegionsAgree) {
  const Picture digits{".234", "3412", "2143", "432."};
  EXPECT_EQ(read_canvas(scl_canvas({".00.", "....", "....", "...."}, digits)).geometry.cells().size(), 16U);
  EXPECT_THAT(open_summary(read_canvas(scl_canvas({}, digits))), HasSubstr("whether every cell"));
  EXPECT_THAT(statements_of(read_canvas(scl_canvas({".011", "0011", "2233"}, {".234", "3412", "2143"}))),
              HasSubstr("size: 3x4\nholes: r1c1\n"));
  EXPECT_THROW(read_canvas(scl_canvas({"....", "...."}, {})), InputError);
}

TEST(SudokuMakerCanvas, CellsOutsideEveryAreaAreHoles) {
  const std::string areas =
      "{'type':2003,'areas':[{'x':0,'y':0,'width':4,'height':4},{'x':2,'y':2,'width':4,'height':4}]}";
  const Puzzle twins = read_canvas(maker_canvas(areas + ",{'type':13},{'type':100,'cells':[35]}"));
  EXPECT_EQ(statements_of(twins), twin_board + "boxes: none\n\nanti-knight\neven r6c6\n");
  EXPECT_THAT(messages(twins.open.warnings), ElementsAre(HasSubstr("holes: 8")));
  EXPECT_EQ(read_canvas(maker_canvas(areas + ",{'type':100,'cells':[5]}")).geometry.cells().size(), 29U);
}

TEST(SudokuMakerCanvas, OneAreaWithoutRegionsMakesNoHoles) {
  const Puzzle puzzle = read_canvas(maker_canvas("{'type':2003,'areas':[{'x':1,'y':1,'width':4,'height':4}]}"));
  EXPECT_EQ(puzzle.geometry.cells().size(), 36U);
  EXPECT_THAT(statements_of(puzzle), HasSubstr("distinct"));
}

TEST(SudokuMakerCanvas, IndicesStillCountOnTheCanvas) {
  const Puzzle puzzle = read_canvas(maker_canvas(
      "{'type':1,'regions':[0,0,1,1,-1,-1,0,0,1,1,-1,-1,2,2,3,3,-1,-1,2,2,3,3,-1,-1,"
      "-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]},"
      "{'type':2003,'areas':[{'x':0,'y':0,'width':4,'height':4}]},{'type':200,'clues':[{'edge':13}],'negative':[3]},"
      "{'type':303,'clues':[{'corner':8,'digits':[1]}]},{'type':101,'cells':[7]}"));
  EXPECT_EQ(puzzle.geometry.cells().size(), 16U);
  for (const char* clue : {"white-dot r2c1 r2c2", "quadruple 1 r1c1 r1c2 r2c1 r2c2", "odd r2c2"})
    EXPECT_THAT(statements_of(puzzle), HasSubstr(clue));
}

TEST(SudokuMakerCanvas, WithoutAreasARuleForTheWholeGridUsesEveryCell) {
  const std::string regions = "{'type':1,'regions':[0,0,-1,0,0,-1,-1,-1,-1]}";
  EXPECT_EQ(read_canvas(maker_canvas(regions, 3)).geometry.cells().size(), 4U);
  EXPECT_EQ(read_canvas(maker_canvas(regions + ",{'type':12}", 3)).geometry.cells().size(), 9U);
}

}  // namespace
}  // namespace satoku
