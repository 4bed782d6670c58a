// Fog: its headers, what it lights, and how each setting tool holds it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "formats/read.hpp"
#include "formats/sudoku/header.hpp"
#include "formats/sudoku/write.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::string lit_after(const std::string& text, const std::set<Cell>& placed) {
  return write_fog_headers({lit_cells(read_puzzle(text, "p"), placed)});
}

// The headers, or the error. With ' for ".
std::string fog_in(std::string text) {
  std::ranges::replace(text, '\'', '"');
  try {
    const Puzzle puzzle = read_puzzle(text, "p");
    EXPECT_THAT(puzzle.open.parts, IsEmpty()) << text;
    EXPECT_EQ(read_puzzle(write_puzzle(puzzle), "written").shown.fog, puzzle.shown.fog) << text;
    return puzzle.shown.fog ? write_fog_headers(*puzzle.shown.fog) : "";
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Fog, ADigitLightsTheCellsAroundIt) {
  EXPECT_EQ(lit_after("size: 4\nfog: r4c4", {}), "fog: r4c4\n");
  EXPECT_EQ(lit_after("size: 4\nfog: r4c4", {{1, 2}}), "fog: r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r4c4\n");
  EXPECT_EQ(lit_after("size: 4\nholes: r2c2\nfog:", {{1, 1}}), "fog: r1c1 r1c2 r2c1\n");
  EXPECT_EQ(lit_after("size: 2", {}), "fog: r1c1 r1c2 r2c1 r2c2\n");
}

TEST(Fog, AGivenLightsOnlyItselfAndOnlyOnceItIsEntered) {
  EXPECT_EQ(lit_after("size: 4\nfog:\ngiven r2c2=1", {}), "fog:\n");
  EXPECT_EQ(lit_after("size: 4\nfog:\ngiven r2c2=1", {{2, 2}}), "fog: r2c2\n");
  EXPECT_EQ(lit_after("size: 4\nfog:\ngiven r1c1=1|2", {{1, 1}}), "fog: r1c1 r1c2 r2c1 r2c2\n");
}

TEST(Fog, OwnTriggersReplaceTheUsualRule) {
  const std::string text = "size: 4\nreveal: r1c1-r1c2->r4c1-r4c3\nfog: r1c1\nreveal: r1c2 -> r2c2  # two";
  EXPECT_EQ(lit_after(text, {{1, 1}}), "fog: r1c1\n");
  EXPECT_EQ(lit_after(text, {{1, 1}, {1, 2}}), "fog: r1c1 r2c2 r4c1 r4c2 r4c3\n");
  EXPECT_EQ(fog_in(text), "fog: r1c1\nreveal: r1c1 r1c2 -> r4c1 r4c2 r4c3\nreveal: r1c2 -> r2c2\n");
  EXPECT_EQ(lit_after("size: 4\nfog:\nreveal: none", {{1, 1}}), "fog:\n");
}

TEST(Fog, CellsThatLightOnlyThemselvesShareALine) {
  const std::string text = "size: 4\nfog:\nreveal: r4c4 -> r1c1\nreveal: r1c1 -> r1c1\nreveal: r2c2 r3c3 -> itself";
  EXPECT_EQ(lit_after(text, {{2, 2}}), "fog: r2c2\n");
  EXPECT_EQ(fog_in(text), "fog:\nreveal: r4c4 -> r1c1\nreveal: r1c1 r2c2 r3c3 -> itself\n");
}

TEST(Fog, FaultyHeadersAreExplained) {
  const std::vector<std::pair<std::string, std::string>> cases = {{"reveal: r1c1 -> r1c2", "needs fog"},
                                                                  {"fog: r5c5", "r5c5"},
                                                                  {"fog: yes", "expected a cell"},
                                                                  {"fog:\nfog: r1c1", "already on line"},
                                                                  {"fog:\nreveal: r1c1 r1c2", "'->'"},
                                                                  {"fog:\nreveal: -> r1c2", "expected a cell"},
                                                                  {"fog:\nreveal: r1c1 ->", "cell to light"},
                                                                  {"fog r1c1", "':'"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(fog_in("size: 4\n" + text), HasSubstr(message));
}

TEST(Fog, ASettersRuleKeepsItsName) {
  EXPECT_EQ(fog_in("size: 4\ndefine fog(c) = c > 1\ndefine reveal(c) = c < 4\nfog r1c1\nreveal r1c1"), "");
}

TEST(Fog, IsImported) {
  const std::string rows = "[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";
  const auto fpuzzles = [&](const std::string& keys) { return fmt::format("{{'size':4,'grid':{},{}}}", rows, keys); };
  const auto scl = [&](const std::string& keys) { return fmt::format("{{'cells':{},{}}}", rows, keys); };
  const auto maker = [](const std::string& entries) {
    return fmt::format("{{'puzzle':{{'size':2,'constraints':[{}]}}}}", entries);
  };
  const std::string triggers =
      "'triggereffect':[{'trigger':{'type':'cellvalue','cell':'r1c1r1c2'},"
      "'effect':{'type':'foglight','cells':'r3c3-r9c9, r2c1'}}]";
  const std::string reveal = "reveal: r1c1 r1c2 -> r2c1 r3c3 r3c4 r4c3 r4c4\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {fpuzzles("'fogofwar':['R1C1'],'foglight':['R4C4']"), "fog: r1c1 r1c2 r2c1 r2c2 r4c4\n"},
      {fpuzzles("'cage':[{'cells':['R4C1'],'value':'FOW'}]"), "fog: r3c1 r3c2 r4c1 r4c2\n"},
      {fpuzzles("'cage':[{'cells':['R4C1'],'value':'FOGLIGHT'}]"), "fog: r4c1\n"},
      {fpuzzles("'killercage':[{'cells':['R4C1'],'value':'foglight'}]"), "fog: r4c1\n"},
      {fpuzzles("'negative':['foglight']"), "fog:\n"},
      {fpuzzles("'foglight':[]"), ""},
      {fpuzzles(triggers), "fog:\n" + reveal},
      {scl("'foglight':[]"), "fog:\n"},
      {scl("'foglight':[[0,1]]," + triggers), "fog: r1c2\n" + reveal},
      {scl("'triggereffect':[]"), "fog:\nreveal: none\n"},
      {scl("'cages':[{'cells':[[0,0]],'value':'Foglight'},{'value':'foglight: r2c2,r0c0r3c1'}]"),
       "fog: r1c1 r2c2 r3c1\n"},
      {maker("{'type':4000,'lightCells':[1]}"), "fog: r1c2\n"},
      {maker("{'type':4001,'patterns':[0,1]},{'type':4001,'patterns':[2]}"), "fog:\n"},
      {maker("{'type':4001,'patterns':[4],'overrides':[0,1,2],'triggers':[{'label':'A','cells':[0,1]}],"
             "'effects':[{'label':'A','cells':[2]},{'label':'B','cells':[3]}],'editor':{'defaultDisabling':true}}"),
       "fog:\nreveal: r1c1 r1c2 -> r2c1\nreveal: r2c2 -> r2c1 r2c2\n"},
  };
  for (const auto& [json, headers] : cases) EXPECT_EQ(fog_in(json), headers) << json;
}

}  // namespace
}  // namespace satoku
