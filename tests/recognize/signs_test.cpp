// Drawings and words become the clues that a player would read in them.
#include <gmock/gmock.h>

#include "pad.hpp"

namespace satoku::pad {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr const char* green = "#67f067ff";
constexpr const char* purple = "#D23BE7";

TEST(Recognize, AThermometerRunsFromItsBulbHoweverItWasDrawn) {
  EXPECT_THAT(Pad().disc("11").line("11 14").guessed(), ElementsAre("thermo r1c1 r1c2 r1c3 r1c4"));
  EXPECT_THAT(Pad().disc("11").line("33 11").guessed(), ElementsAre("thermo r1c1 r2c2 r3c3"));
  EXPECT_THAT(Pad().disc("12").line("11 13").guessed(), ElementsAre("thermo r1c2 r1c3", "thermo r1c2 r1c1"));
  EXPECT_THAT(Pad().disc("11").line("32 12").line("11 13").guessed(),
              ElementsAre("thermo r1c1 r1c2 r1c3", "thermo r1c2 r2c2 r3c2"));
}

TEST(Recognize, TheWordsDecideBetweenABulbAndAnOddDigit) {
  const auto drawn = [](const char* rules) { return Pad(rules).disc("13").line("13 24").guessed(); };
  EXPECT_THAT(drawn("Digits increase from the bulb. Grey circles are odd."), ElementsAre("thermo r1c3 r2c4"));
  EXPECT_THAT(drawn("Grey lines are palindromes. Grey circles are odd."),
              ElementsAre("palindrome r1c3 r2c4", "odd r1c3"));
}

TEST(Recognize, ArrowsForkAndStartInPills) {
  EXPECT_THAT(Pad().circle("11").arrow("11 14").arrow("13 23").guessed(),
              ElementsAre("arrow r1c1 r1c2 r1c3 r1c4", "arrow r1c1 r1c2 r1c3 r2c3"));
  Pad pill = Pad().circle("11 12").arrow("12 15");
  pill.data["overlays"][0]["width"] = 1.8;
  EXPECT_THAT(pill.guessed(), ElementsAre("pill-arrow r1c1 r1c2 / r1c3 r1c4 r1c5"));
}

TEST(Recognize, APlainLineNeedsWordsAndTheirColour) {
  const auto drawn = [](const char* rules) { return Pad(rules).line("11 12", green).line("51 53", purple).guessed(); };
  EXPECT_THAT(drawn(""), IsEmpty());
  EXPECT_THAT(drawn("Neighbours on a green line differ by at least four, and purple lines are renban lines."),
              ElementsAre("whisper 4 r1c1 r1c2", "renban r5c1 r5c2 r5c3"));
  EXPECT_THAT(drawn("Green lines hold a set of consecutive digits. Pink lines are German whispers."),
              UnorderedElementsAre("renban r1c1 r1c2", "whisper r5c1 r5c2 r5c3"));
  EXPECT_THAT(drawn("Renban and German whispers rules apply."),
              UnorderedElementsAre("whisper r1c1 r1c2", "renban r5c1 r5c2 r5c3"));
  EXPECT_THAT(drawn("The lines are renbans. Green lines hold primes."), ElementsAre("renban r5c1 r5c2 r5c3"));
}

TEST(Recognize, StrokesJoinBranchAndClose) {
  EXPECT_THAT(Pad("Zipper lines.").line("11 12").line("14 12").guessed(), ElementsAre("zipper r1c1 r1c2 r1c3 r1c4"));
  EXPECT_THAT(Pad("Renban lines.").line("11 13").line("12 22").guessed(), ElementsAre("renban r1c1 r1c2 r1c3 r2c2"));
  EXPECT_THAT(Pad("Region sum lines.").line("12 14 24 22 12").guessed(),
              ElementsAre("region-sum r1c4 r2c4 r2c3 r2c2 r1c2 r1c3"));
  EXPECT_THAT(Pad("Between lines.").line("11 15").circle("11").circle("13").circle("15").guessed(),
              ElementsAre("between r1c1 r1c2 r1c3", "between r1c3 r1c4 r1c5"));
}

TEST(Recognize, MarksOnEdgesCornersAndCells) {
  Pad pad;
  pad.circle("11 12", "", 0.3).disc("21 31", "#000", 0.3).text("14 15", "X").text("17 18", "V").text("41 42", "<");
  pad.circle("55 66", "12", 0.6).text("55 66", "3").disc("99").square("91").cage("71 72", "9").cage("75 76", "<5");
  EXPECT_THAT(pad.guessed(),
              UnorderedElementsAre("white-dot r1c1 r1c2", "black-dot r2c1 r3c1", "x r1c4 r1c5", "v r1c7 r1c8",
                                   "greater-than r4c2 r4c1", "quadruple 1 2 3 r5c5 r5c6 r6c5 r6c6", "odd r9c9",
                                   "even r9c1", "cage 9 r7c1 r7c2", "cage 0..4 r7c5 r7c6"));
}

TEST(Recognize, OutsideCluesAndDiagonals) {
  Pad pad("Sandwich rules apply.");
  pad.text("03", "10").text("30", "12").add("arrows", {{"wayPoints", {{2.7, -0.3}, {3, 0}}}});
  pad.add("lines", {{"wayPoints", {{9, 0}, {0, 9}}}, {"color", "#34BBE6"}});
  EXPECT_THAT(pad.guessed(),
              UnorderedElementsAre("sandwich 10 r1c3 down", "little-killer 12 r4c1 down-right", "diagonal-up"));
}

TEST(Recognize, RulesForTheWholeGridNeedPlainWords) {
  EXPECT_THAT(Pad("Cells a knight's move apart cannot contain the same digit.").guessed(), ElementsAre("anti-knight"));
  EXPECT_THAT(Pad("Cells a knight's move apart cannot sum to the same total.").guessed(), IsEmpty());
  EXPECT_THAT(Pad("Not all dots are given.").circle("11 12", "", 0.3).guessed(),
              testing::Not(testing::Contains(HasSubstr("require"))));
  EXPECT_THAT(Pad("Each row, column and box holds the digits 0-8.").guessed(), ElementsAre("digits: 0..8"));
}

TEST(Recognize, DrawingsInAMarginMoveWithTheGrid) {
  Pad pad("X-sums: a clue is the sum of the first X digits.", 4);
  pad.data["cells"] = std::vector(6, std::vector(6, Json::object()));
  for (Json& region : pad.data["regions"]) {
    for (Json& cell : region) cell = {cell[0].get<int>() + 1, cell[1].get<int>() + 1};
  }
  pad.data["cells"][0][2]["value"] = 10;
  EXPECT_THAT(pad.disc("22").line("22 32").guessed(), ElementsAre("x-sum 10 r1c2 down", "thermo r1c1 r2c1"));
}

TEST(Recognize, TheCompactNotationAndTheOtherTools) {
  EXPECT_THAT(
      guessed_clues(recognized("{ce:[[,,,],[,,,],[,,,],[,,,]],l:[{wp:[[.5,.5],[0.5,2.5]],c:CFCFCF}],"
                               "u:[{ct:[0.5,0.5],w:0.7,h:0.7,r:t,c2:CFCFCF},{ct:[2.5,1],w:0.3,h:0.3,r:t,c2:#0}]}")),
      ElementsAre("thermo r1c1 r1c2 r1c3", "black-dot r3c1 r3c2"));
  Json fpuzzles = Json::parse(R"({"size": 4, "ruleset": "Purple lines are renbans.",
      "line": [{"lines": [["R1C1", "R1C2"]], "outlineC": "#F067F0"}], "cage": [{"cells": ["R4C1", "R4C2"], "value": "5"}],
      "circle": [{"cells": ["R2C1", "R3C1"], "baseC": "#000000", "width": 0.3, "height": 0.3}]})");
  fpuzzles["grid"] = Pad("", 4).data["cells"];
  EXPECT_THAT(guessed_clues(recognized(fpuzzles.dump())),
              ElementsAre("renban r1c1 r1c2", "cage 5 r4c1 r4c2", "black-dot r2c1 r3c1"));
  EXPECT_THAT(
      guessed_clues(recognized(R"({"puzzle": {"size": 4, "comment": "A cage shows its product.", "constraints": [
      {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 0.5, "y": 1.5}]], "style": {"color": "#ccc"}},
      {"type": 2001, "cages": [{"value": "12", "cells": [14, 15]}]},
      {"type": 2002, "params": [{"type": "ellipse", "rx": 0.4, "ry": 0.4, "fill": "#ccc"}], "symbols": [[0.5, 0.5]]}]}})")),
      ElementsAre("product-cage 12 r4c3 r4c4", "thermo r1c1 r2c1"));
}

TEST(Recognize, AMalformedDrawingIsLeftAndNoError) {
  const Puzzle puzzle = Pad().add("lines", {{"wayPoints", "none"}}).add("overlays", {{"center", {1e300, 1}}}).read();
  ASSERT_EQ(puzzle.open.parts.size(), 1);
  EXPECT_EQ(puzzle.open.parts.front().count, 2);
}

}  // namespace
}  // namespace satoku::pad
