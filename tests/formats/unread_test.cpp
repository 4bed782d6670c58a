// In every importer of JSON, a key is read, known to have no logic, or reported.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "formats/lz_string.hpp"
#include "formats/read.hpp"

namespace satoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// With ' for ".
Puzzle read_quoted(std::string json, bool ignore_unsupported = false) {
  std::ranges::replace(json, '\'', '"');
  return read_puzzle(json, "p", {.ignore_unsupported = ignore_unsupported});
}

std::string four_rows(const std::string& first_cell, const std::string& other = "{}") {
  return fmt::format("[[{0},{1},{1},{1}],[{1},{1},{1},{1}],[{1},{1},{1},{1}],[{1},{1},{1},{1}]]", first_cell, other);
}

std::string in_fpuzzles(const std::string& members, const std::string& first_cell = "{}") {
  return fmt::format("{{{}'size':4,'grid':{}}}", members, four_rows(first_cell));
}

std::string in_sudokupad(const std::string& members, const std::string& first_cell = "{}") {
  return fmt::format("{{{}'cells':{}}}", members, four_rows(first_cell));
}

std::string in_sudokumaker(const std::string& constraints, const std::string& first_cell = "{}") {
  return fmt::format("{{'puzzle':{{'size':4,'cells':[{}],'constraints':[{}]}}}}", first_cell, constraints);
}

std::vector<std::string> unread_parts(const std::string& json) {
  const Puzzle puzzle = read_quoted(json);
  EXPECT_EQ(warnings_of(puzzle).empty(), puzzle.open.parts.empty());
  std::vector<std::string> parts;
  parts.reserve(puzzle.open.parts.size());
  for (const OpenPart& part : puzzle.open.parts) parts.push_back(fmt::format("{} {}", part.count, part.name));
  return parts;
}

TEST(UnreadKeys, AreReportedAtEveryLevel) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {in_fpuzzles("'odd':[{'cell':'R1C1','new':1},{'cell':'R1C2','new':[2]}],"), "2 odd[].new"},
      {in_fpuzzles("'metadata':{'new':'x'},"), "1 metadata.new"},
      {in_fpuzzles("", "{'cornerPencilMarks':[1]}"), "1 cornerPencilMarks"},
      {in_sudokupad("'new':[1],"), "1 new"},
      {in_sudokupad("'metadata':{'new':{'a':1}},"), "1 metadata.new"},
      {in_sudokupad("'metadata':{'antiking':'yes'},"), "1 metadata.antiking"},
      {in_sudokupad("'metadata':{'bgimage':'x.png'},"), "1 bgimage"},
      {in_sudokupad("'cages':[{'cells':[[0,0]],'unique':true,'product':2}],"), "1 cages[].product"},
      {in_sudokupad("'cages':[{'value':'product: 2'}],"), "1 cages[0]"},
      {in_sudokupad("'triggereffect':[{'effect':{'type':'sound'}}],"), "1 triggereffect[].effect.type"},
      {in_sudokupad("", "{'centremarks':[1,2]}"), "1 centremarks"},
      {in_sudokupad("", "{'pencilMarks':[1]}"), "1 pencilMarks"},
      {in_sudokupad("", "{'new':0}"), "1 cells[][].new"},
      {"{'new':1,'puzzle':{}}", "1 new"},
      {"{'puzzle':{'width':6}}", "1 puzzle.width"},
      {in_sudokumaker("{'type':13,'toroidal':true}"), "1 puzzle.constraints[].toroidal"},
      {in_sudokumaker("{'type':301,'cages':[{'cells':[0],'unique':false}]}"), "1 puzzle.constraints[].cages[].unique"},
      {in_sudokumaker("", "{'new':6}"), "1 puzzle.cells[].new"},
  };
  for (const auto& [json, part] : cases) EXPECT_THAT(unread_parts(json), ElementsAre(part)) << json;
}

TEST(UnreadKeys, LeaveOutWhatHasNoLogic) {
  for (const std::string& json : {
           in_fpuzzles("'title':'T','successMessage':'!','new':false,'xv':[{'cells':['R1C1','R1C2']}],", "{'value':1}"),
           in_fpuzzles("", "{'givenPencilMarks':[1,2],'centerPencilMarks':[1,2]}"),
           in_sudokupad("'id':'a','cellSize':50,'new':[],'metadata':{'msgcorrect':'!','new':false},",
                        "{'pencilMarks':[' ']}"),
           in_sudokupad("'cages':[{'value':'0'},{'cells':[[0,0]],'hidden':true}],"),
           in_sudokumaker(
               "{'type':200,'style':{'size':1},'overrideNegativeRatios':true},{'type':9,'disabled':true,'a':1}",
               "{'given':false,'candidates':6,'colors':2}"),
       }) {
    EXPECT_THAT(unread_parts(json), IsEmpty()) << json;
  }
}

TEST(OversizedRegion, ThatFillsTheGridHidesTheBoxes) {
  for (const std::string& json : {
           fmt::format("{{'size':4,'grid':{}}}", four_rows("{}", "{'region':0}")),
           in_sudokumaker("{'type':1,'regions':[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}"),
           std::string("{'cells':[[{},{}],[{},{}]],'regions':[[[0,0],[0,1],[1,0],[1,1]]]}"),
       }) {
    const Puzzle puzzle = read_quoted(json);
    EXPECT_THAT(puzzle.geometry.boxes, IsEmpty()) << json;
    EXPECT_THAT(open_summary(puzzle), HasSubstr("boxes")) << json;
  }
}

TEST(OversizedRegion, IsOtherwiseRefusedByName) {
  for (const std::string& json : {
           in_fpuzzles("", "{'region':3}"),
           in_fpuzzles("'extraregion':[{'cells':['R1C1','R1C2','R1C3','R1C4','R2C1']}],"),
           in_sudokumaker("{'type':1,'regions':[0,0,1,1,0,0,1,1,0,2,3,3,2,2,3,3]}"),
           in_sudokumaker("{'type':305,'cells':[0,1,2,3,4]}"),
           in_sudokupad("'regions':[[[0,0],[0,1],[0,2],[0,3],[1,0]]],"),
       }) {
    EXPECT_THROW(read_quoted(json), InputError) << json;
    EXPECT_THAT(unsupported_rules(read_quoted(json, true)), ElementsAre(HasSubstr("region of 5 cells at r1c1")))
        << json;
  }
}

TEST(OversizedRegion, MayBeTheMarginInSudokuPad) {
  const Puzzle puzzle = read_quoted(
      "{'cells':[[{},{},{}],[{},{},{}],[{},{},{}]],"
      "'regions':[[[1,1],[1,2]],[[2,1],[2,2]],[[0,0],[0,1],[0,2],[1,0],[2,0]]]}");
  EXPECT_EQ(puzzle.geometry.width, 2);
  EXPECT_EQ(open_summary(puzzle), "1 drawing in `regions`");
}

TEST(SudokuPadGlobals, DisjointFollowsTheRegions) {
  const Puzzle puzzle = read_quoted(in_sudokupad("'global':['disjoint'],'regions':[[[0,0],[0,1]],[[2,2],[3,2]]],"));
  ASSERT_EQ(puzzle.clues.size(), 2U);
  EXPECT_EQ(puzzle.clues.back().text, "distinct r1c2 r4c3");
  EXPECT_THAT(unsupported_rules(read_quoted(in_sudokupad("'global':['disjoint'],"), true)), ElementsAre("disjoint"));
}

TEST(SudokuPadGlobals, NonconsecutiveSparesEdgesThatMayHaveADot) {
  EXPECT_EQ(read_quoted(in_sudokupad("'global':['nonconsecutive'],")).clues.at(0).text, "anti-consecutive");
  const std::string scl =
      "{ce:[[,,],[,,],[,,]],global:['nonconsecutive'],o:[{ct:[0.5,2],r:t},{ct:[1,1],r:t},{ct:[1.5,1],r:t,te:'X'},{ct:["
      "2.5,1]}]}";
  const Puzzle puzzle = read_puzzle("https://sudokupad.app/scl" + compress_to_base64(scl), "p");
  EXPECT_EQ(puzzle.clues.size(), 11U);
  for (const Clue& clue : puzzle.clues) EXPECT_FALSE((clue.groups.front() == Cells{{1, 2}, {1, 3}}));
}

constexpr const char* stored = "'metadata':{'solution':'1234341221434321 '},";

TEST(SudokuPadCages, TakeTheirFlagAsTextToo) {
  const Puzzle puzzle = read_quoted(in_sudokupad("'cages':[{'cells':[[0,0],[1,2]],'unique':'true'}],"));
  EXPECT_EQ(puzzle.clues.at(0).text, "cage r1c1 r2c3");
  EXPECT_THAT(puzzle.open.parts, IsEmpty());
}

TEST(SudokuPadCages, MayRepeatADigitThatTheStoredSolutionRepeats) {
  const std::string cage = "'cages':[{'cells':[[0,0],[1,2]],'unique':true,'value':2";
  EXPECT_EQ(read_quoted(in_sudokupad(cage + "}]," + stored)).clues.at(0).text, "sum 2 r1c1 r2c3");
  EXPECT_EQ(read_quoted(in_sudokupad(cage + "},{'value':'solution: 1234341221434321'}],")).clues.at(0).text,
            "sum 2 r1c1 r2c3");
  EXPECT_EQ(read_quoted(in_sudokupad(cage + ",'hidden':true}]," + stored)).clues.at(0).text, "cage 2 r1c1 r2c3");
  EXPECT_THAT(unread_parts(in_sudokupad("'cages':[{'cells':[[0,0],[1,2]],'unique':true}]," + std::string(stored))),
              ElementsAre("1 cages"));
}

TEST(SudokuPadSolution, MayEndInASpace) {
  EXPECT_EQ(read_quoted(in_sudokupad(stored)).open.stored_solution.size(), 16U);
}

TEST(SudokuMakerFormat, OnePointSixIsKnown) {
  EXPECT_THAT(
      messages(
          read_quoted("{'formatVersion':'1.6.0','puzzle':{'constraints':[{'type':306,'cells':[0]}]}}").open.warnings),
      IsEmpty());
}

}  // namespace
}  // namespace satoku
