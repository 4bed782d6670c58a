// ISS's constraint strings, links and text forms: the clues that they become, and the errors.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "formats/read.hpp"
#include "language/write.hpp"
#include "puzzle/check.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

std::string spelt(const Puzzle& puzzle, const std::vector<Clue>& clues) {
  std::vector<std::string> lines;
  for (const Clue& clue : clues) {
    std::string line = clue.rule->name;
    for (const Argument& argument : clue.arguments) {
      if (const auto* number = std::get_if<int>(&argument)) line += fmt::format(" {}", *number);
      if (const auto* total = std::get_if<Domain>(&argument)) line += " " + spell_total(*total);
      if (const auto* list = std::get_if<std::vector<int>>(&argument))
        line += fmt::format(" {}", fmt::join(*list, ","));
      if (const auto* text = std::get_if<std::string>(&argument)) line += " " + *text;
    }
    for (const Cells& group : clue.groups) {
      if (&group != clue.groups.data()) line += " /";
      for (const Cell cell : group) line += " " + puzzle.name_of(cell);
    }
    lines.push_back(clue.parts.empty() ? line : fmt::format("{}({})", line, spelt(puzzle, clue.parts)));
  }
  return fmt::format("{}", fmt::join(lines, "; "));
}

// The clues, or the error.
std::string imported(const std::string& text) {
  try {
    const Puzzle puzzle = read_puzzle(text, "p");
    return spelt(puzzle, puzzle.clues);
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string repeated(int count, const std::string& text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

struct Reading {
  std::string text;
  std::string result;
};

TEST(Iss, BecomesOrdinaryClues) {
  for (const auto& [text, clues] : std::vector<Reading>{
           {".~R1C1_5~r2c2_1_2", "given 5 r1c1; given 1|2 r2c2"},
           {"# a comment\n.Thermo~R1C1\n  ~R1C2.", "thermo r1c1 r1c2"},
           {".Shape~25x25.~RpCa_25", "given 25 r25c10"},
           {".Shape~4x4.Whisper~R1C1~R1C2", "whisper 5 r1c1 r1c2"},
           {".Cage~0~R1C1~R1C2", "cage r1c1 r1c2"},
           {".Cage~7~R1C1~R1C2~R1C1", "sum 7 r1c1 r1c2 r1c1; distinct r1c1 r1c2"},
           {".Sum~3_=_2_-1~R1C1~R1C2", "weighted-sum 3 2,-1 r1c1 r1c2"},
           {".GreaterThan~R1C2~R1C1~R2C2", "greater-than r1c2 r1c1; greater-than r1c2 r2c2"},
           {".PillArrow~2~R1C2~R1C1~R2C1~R3C1", "pill-arrow r1c1 r1c2 / r2c1 r3c1"},
           {".SumLine~10~R1C1~R1C2~LOOP", "sum-loop 10 r1c1 r1c2"},
           {".LookAndSay~1505~R1C1", "look-and-say 15 r1c1; look-and-say 05 r1c1"},
           {".Indexing~column~R1C1", "column-indexer r1c1"},
           {".Shape~3x3.XSum~C2~~4", "x-sum 4 r3c2 r2c2 r1c2"},
           {".LittleKiller~9~R2C9", "little-killer 9 r2c9 r1c8"},
           {".Regex~MS4~R1C1~R1C2~~R2C1~R2C2", "regex 1. r1c1 r1c2; regex 1. r2c1 r2c2"},
           {".Regex~1%2E~R1C1~R1C2", "regex 1. r1c1 r1c2"},
           {".Shape~2x2.Pair~C~_name~R1C1~R1C2", "pairs 1:2 r1c1 r1c2"},
           {".Var~A.Var~B~label~3.Thermo~VA~VB3", "thermo VA VB[3]"},
           {".And.~R1C1_1.Or.~R1C2_2~R1C3_3.~R1C2_4.End.End",
            "given 1 r1c1; any-of(all-of(given 2 r1c2; given 3 r1c3); given 4 r1c2)"},
           {".Or.And.End.~R1C1_1.End", ""},
           {".RellikCage~0~R1C1", "sum 10 r1c1"},
           {".Or.End", "sum 10 r1c1"},
           {".Replicate~BI.X~R1C1~R1C2.End", "x r1c1 r1c2; x r2c1 r2c2"},
           {".SearchPriority~9~R1C1", ""},
           {".Shape~4x4.NoBoxes.DisjointSets.RegionSumLine~R1C1~R1C3",
            "distinct r1c1 r1c3 r3c1 r3c3; distinct r1c2 r1c4 r3c2 r3c4; distinct r2c1 r2c3 r4c1 r4c3; "
            "distinct r2c2 r2c4 r4c2 r4c4"},
           {"https://example.org/iss/?x=1&q=.Thermo%7ER1C1~R1C2#top", "thermo r1c1 r1c2"},
           {"1...\n....\n\n....\n....\n\n.AntiKnight", "given 1 r1c1; anti-knight"},
       }) {
    EXPECT_EQ(imported(text), clues) << text;
  }
}

TEST(Iss, CanBeWrittenAsOurOwnFile) {
  const std::string text =
      ".Or.NFA~QHUA~_~R1C1.Pair~C~_~R1C1~R1C2.And.XSum~C2~3~4.End.End.Regex~MS4~R1C1~R1C2"
      ".Sum~-3_=_2_-1~R1C1~R1C2.FullRankTies~any.ConnectedValues~~1_2~9.Quad~R1C1~1~1";
  const Puzzle puzzle = read_puzzle(text, "p");
  ASSERT_EQ(puzzle.clues.size(), 6U);
  std::string file;
  for (const Clue& clue : puzzle.clues) file += write_clue(puzzle, clue) + "\n";
  EXPECT_EQ(imported(file), imported(text));
}

TEST(Iss, ReadsBothPackingsOfAnAutomaton) {
  // Two symbols and two states: from the start, the second symbol leads to the accepting state.
  for (const std::string code : {"AHDw", "QHUA"}) {
    const Puzzle puzzle = read_puzzle(".Shape~1x1~2.NFA~" + code + "~_name~R1C1", "p");
    EXPECT_EQ(check(puzzle, {1}).size(), 1U) << code;
    EXPECT_EQ(check(puzzle, {2}).size(), 0U) << code;
  }
}

// ISS finds no solution here, since it expects 3 to be a single digit.
TEST(Iss, ASandwichFromZeroMayBeLong) {
  const Puzzle puzzle = read_puzzle(".Shape~1x4~0-3.NoBoxes.Sandwich~3~R1", "p");
  EXPECT_EQ(check(puzzle, {0, 1, 2, 3}).size(), 0U);
  EXPECT_EQ(check(puzzle, {1, 0, 2, 3}).size(), 1U);
}

TEST(Iss, PlacesAndQuotesEachClue) {
  const Clue clue = read_puzzle(".AntiKing\n .~R1C1_1~R2C5_2", "p").clues.at(2);
  EXPECT_EQ(clue.text, ".~R2C5_2");
  EXPECT_EQ(clue.place.line, 2);
  EXPECT_EQ(clue.place.column, 11);
  EXPECT_EQ(clue.place.length, 6);
}

TEST(Iss, ExtraCellsAndRegionsAreAnswer) {
  const Puzzle puzzle = read_puzzle(".Shape~4x6.ChaosConstruction.Var~A~~2x3", "p");
  ASSERT_EQ(puzzle.unknowns.size(), 2U);
  EXPECT_EQ(puzzle.unknowns[0].name, "region");
  EXPECT_EQ(puzzle.unknowns[0].domain, Domain::range(1, 4));
  EXPECT_EQ(puzzle.unknowns[1].height, 2);
  for (const Unknown& unknown : puzzle.unknowns) EXPECT_FALSE(unknown.helper);
}

TEST(Iss, ReadsKillersAndPencilMarks) {
  EXPECT_EQ(imported("A<" + repeated(7, ".") + "^" + repeated(71, ".")), "cage 10 r1c1 r1c2 r2c1");
  EXPECT_EQ(imported("3x3:d:k:769:769:" + repeated(79, "0:")), "diagonal-up; diagonal-down; cage 3 r1c1 r1c2");
  EXPECT_EQ(imported("1.3......" + repeated(80, "123456789")), "given 1|3 r1c1");
  EXPECT_THAT(imported(repeated(9, "5" + repeated(80, ".") + "\n")), testing::HasSubstr("--batch"));
}

TEST(Iss, WhatCouldBeAGridIsNoJigsaw) {
  const Cells first_piece{{1, 1}, {1, 2}, {1, 3}, {2, 1}};
  for (const char* text : {"AAABABBBCCCDCDDD", "1...............0001011122232333"}) {
    EXPECT_EQ(read_puzzle(text, "p").geometry.boxes.front(), first_piece) << text;
  }
  for (const char* text : {"1234341221434321", "1112122233343444", "ABCDCDABBADCDCBA"}) {
    EXPECT_EQ(read_puzzle(text, "p").clues.size(), 16U) << text;
  }
}

TEST(Iss, RefusesWithNameAndPosition) {
  for (const auto& [text, error] : std::vector<Reading>{
           {".AntiKing.Thermos~R1C1", "p:1:11: unknown ISS constraint type 'Thermos'; did you mean 'Thermo'?"},
           {".AntiKnigt", "p:1:2: unknown ISS constraint type"},
           {".Thermo~R1C1\n~RaC1", "p:2:2: Thermo: 'RaC1' is no cell"},
           {"?q=.Cage%7E1x~R1C1", "p:1:12: Cage: '1x' is no sum"},
           {".Cage", "p:1:1: Cage: the sum is missing"},
           {".AntiKing~1", "p:1:11: AntiKing: '1' is an argument too many"},
           {".~R1C1_0", "p:1:3: Given: R1C1_0 names a digit"},
           {".X~R1C1~R3C3", "p:1:1: X: no two of its cells"},
           {".Or.AntiKing.End", "p:1:4: AntiKing: this is not allowed inside Or"},
           {".Or.~R1C1_1", "p:1:1: Or: this block is never closed"},
           {".NoBoxes.End", "p:1:9: this .End closes nothing"},
           {".StrictXV.Or.V~R1C1~R1C2.End", "p:1:13: V: inside Or"},
           {".Shape~4x4.Shape~6x6", "p:1:11: Shape: this contradicts"},
           {".Shape~26x26", "p:1:8: Shape: '26x26' is no size"},
           {".Shape~4x4~~Raw.AntiKing", "p:1:16: AntiKing: this needs a sudoku grid"},
           {".Sandwich~5~R1.Sandwich~6~R1", "p:1:15: Sandwich: there is another one"},
           {".Replicate~AE.X~R1C1~R1C2.End", "p:1:22: X: Replicate moves R1C2 off the grid"},
           {".NFA~_w~_name~R1C1", "p:1:1: NFA: the automaton has an unknown format"},
           {".NFA~~_name~R1C1~-~R1C2", "p:1:1: NFA: the automaton never reads a break"},
           {".Var~A~~999999x9", "p:1:1: Var: this makes over"},
           {".NoBoxes\n\nthermo r1c1 r1c2", "p:3:1: this is neither a grid nor an ISS constraint"},
           {"3x3::k:1:2:", "p:1:1: this is no whole 3x3: killer"},
           {"><" + repeated(79, "1"), "p:1:1: the pointers from this cell lead to no sum"},
           {repeated(100'000, ".Or"), "p:1:91: Or: blocks are nested"},
       }) {
    EXPECT_THAT(imported(text), testing::StartsWith(error));
  }
}

TEST(Iss, IsToldFromAPath) {
  for (const char* text : {".AntiKnight", ".~R1C1_1", "https://example.org/?q=.NoBoxes", "3x3::k:"}) {
    EXPECT_TRUE(looks_like_puzzle_text(text)) << text;
  }
  for (const char* path : {".hidden", "./puzzle~", "../puzzle~", "puzzle.txt~"}) {
    EXPECT_FALSE(looks_like_puzzle_text(path)) << path;
  }
}

}  // namespace
}  // namespace satoku
