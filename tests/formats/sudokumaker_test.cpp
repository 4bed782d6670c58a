// SudokuMaker's types of constraint, each compared with a plain predicate on every filling of a small grid.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "formats/site_formats.hpp"
#include "puzzle/check.hpp"

namespace satoku::sudokumaker {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Filling = const std::vector<int>&;  // indexed as in SudokuMaker

constexpr const char* four = R"("size":4)";
constexpr const char* quarters = R"({"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]})";
constexpr const char* strip = R"("type":"custom","width":3,"height":2,"minDigit":0,"maxDigit":2)";

Puzzle made(const std::string& fields, const std::string& constraints, const std::string& version = "1.5.0") {
  const std::string text =
      fmt::format(R"({{"formatVersion":"{}","puzzle":{{{},"constraints":[{}]}}}})", version, fields, constraints);
  return read_sudokumaker(JsonReader::parse(text, "p"));
}

void fill(const Geometry& geometry, std::vector<int>& grid, const std::function<void(Filling)>& visit) {
  const int next = static_cast<int>(grid.size());
  if (next == geometry.height * geometry.width) {
    visit(grid);
    return;
  }
  for (const int digit : geometry.digits) {
    bool repeats = false;
    for (int i = 0; i < next && !geometry.rows.empty(); ++i) {
      const bool sees = i / geometry.width == next / geometry.width || i % geometry.width == next % geometry.width;
      repeats = repeats || (sees && grid[i] == digit);
    }
    if (repeats) continue;
    grid.push_back(digit);
    fill(geometry, grid, visit);
    grid.pop_back();
  }
}

void expect_meaning(const std::string& fields, const std::string& constraints,
                    const std::function<bool(Filling)>& holds) {
  SCOPED_TRACE(constraints);
  const Puzzle puzzle = made(fields, constraints);
  ASSERT_TRUE(unsupported_rules(puzzle).empty());
  int solutions = 0;
  int disagreements = 0;
  std::vector<int> grid;
  fill(puzzle.geometry, grid, [&](Filling g) {
    solutions += holds(g) ? 1 : 0;
    disagreements += holds(g) == check(puzzle, g).empty() ? 0 : 1;
  });
  EXPECT_EQ(disagreements, 0);
  EXPECT_GT(solutions, 0);
}

bool differ(Filling g, const std::vector<int>& cells) {
  std::set<int> seen;
  return std::ranges::all_of(cells, [&](int cell) { return seen.insert(g[cell]).second; });
}

int times(Filling g, int digit, const std::vector<int>& cells) {
  return static_cast<int>(std::ranges::count_if(cells, [&](int cell) { return g[cell] == digit; }));
}

bool in_quarters(Filling g) { return differ(g, {0, 1, 4, 5}) && differ(g, {2, 3, 6, 7}) && differ(g, {8, 9, 12, 13}); }

int gap(Filling g, int a, int b) { return std::abs(g[a] - g[b]); }

TEST(SudokuMaker, Regions) {
  expect_meaning(four, quarters + std::string(",") + R"({"type":0})", [](Filling g) { return in_quarters(g); });
  expect_meaning(strip, R"({"type":1,"regions":[7,7,5,-1,2,2]},{"type":1,"regions":[0,-1,-1,0,-1,-1]})",
                 [](Filling g) { return g[0] != g[1] && g[4] != g[5] && g[0] != g[3]; });
  expect_meaning(strip, R"({"type":14},{"type":1,"regions":[0,0,1,0,1,1]})", [](Filling g) {
    return differ(g, {0, 1, 3}) && differ(g, {2, 4, 5}) && g[0] != g[2] && g[1] != g[4] && g[3] != g[5];
  });
  expect_meaning(four, quarters + std::string(",") + R"({"type":14})", [](Filling g) {
    return in_quarters(g) && differ(g, {0, 2, 8, 10}) && differ(g, {1, 3, 9, 11}) && differ(g, {4, 6, 12, 14});
  });
}

TEST(SudokuMaker, WholeGrid) {
  expect_meaning(R"("type":"custom","width":2,"height":2,"maxDigit":4)", R"({"type":10})",
                 [](Filling g) { return g[0] != g[3]; });
  expect_meaning(R"("type":"custom","width":2,"height":2,"maxDigit":4)", R"({"type":11})",
                 [](Filling g) { return g[1] != g[2]; });
  expect_meaning(R"("type":"custom","width":2,"height":2,"maxDigit":4)", R"({"type":12})", [](Filling g) {
    return differ(g, {0, 1, 2, 3});
  });
  expect_meaning(strip, R"({"type":13})", [](Filling g) { return g[0] != g[5] && g[2] != g[3]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":15})",
                 [](Filling g) { return gap(g, 0, 1) != 1 && gap(g, 1, 2) != 1; });
  expect_meaning(R"("type":"custom","width":2,"height":2,"maxDigit":4)", R"({"type":16,"groups":[6,8]})",
                 [](Filling g) {
                   return times(g, 3, {0, 1, 2, 3}) > 0 && std::ranges::min(g) < 3;
                 });
}

TEST(SudokuMaker, MarkedCells) {
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":100,"cells":[0]},{"type":101,"cells":[2,2]})",
                 [](Filling g) { return g[0] % 2 == 0 && g[2] % 2 == 1; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":102,"cells":[0,1]})",
                 [](Filling g) { return g[1] > g[2]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":103,"cells":[1]})",
                 [](Filling g) { return g[1] < g[0] && g[1] < g[2]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":305,"cells":[0,2]})",
                 [](Filling g) { return g[0] != g[2]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":306,"cells":[0,2]})",
                 [](Filling g) { return g[0] == 2 && g[2] == 2; });
  expect_meaning(four, R"({"type":600,"cells":[6]})", [](Filling g) { return g[4 * (g[6] - 1) + 2] == 2; });
  expect_meaning(four, R"({"type":601,"cells":[6]})", [](Filling g) { return g[4 + g[6] - 1] == 3; });
}

TEST(SudokuMaker, Cages) {
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":301,"cages":[{"cells":[0,1],"value":6},{"cells":[1,2],"value":0}]})",
                 [](Filling g) { return g[0] + g[1] == 6 && g[0] != g[1] && g[1] != g[2]; });
  expect_meaning(R"("type":"custom","width":4,"height":1,"maxDigit":4)", R"({"type":302,"groups":[[0,1,3],[2]]})",
                 [](Filling g) { return g[0] == g[1] && g[1] == g[3]; });
  expect_meaning(strip, R"({"type":303,"clues":[{"corner":6,"digits":[1,1]},{"corner":4,"digits":[2]}]})",
                 [](Filling g) {
                   return times(g, 1, {1, 2, 4, 5}) >= 2 && times(g, 2, {0, 3}) >= 1;
                 });
  expect_meaning(R"("type":"custom","width":4,"height":1,"maxDigit":4)",
                 R"({"type":304,"cages":[{"cells":[0,1,2],"value":"0321"}]})", [](Filling g) {
                   return times(g, 3, {0, 1, 2}) == 0 && times(g, 1, {0, 1, 2}) == 2;
                 });
}

TEST(SudokuMaker, Dots) {
  expect_meaning(R"("type":"custom","width":2,"height":2,"maxDigit":4)",
                 R"({"type":200,"clues":[{"edge":1,"value":2},{"edge":3,"value":0}]})",
                 [](Filling g) { return gap(g, 0, 1) == 2 && g[1] == g[3]; });
  expect_meaning(R"("type":"custom","width":2,"height":2,"maxDigit":4)",
                 R"({"type":201,"clues":[{"edge":5,"value":3}]})",
                 [](Filling g) { return g[2] == 3 * g[3] || g[3] == 3 * g[2]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":202,"clues":[{"edge":1,"value":10}],"negative":[5,10]})",
                 [](Filling g) { return g[0] + g[1] == 10 && (g[1] + g[2]) % 5 != 0; });
}

TEST(SudokuMaker, ExemptionsFromNegativeConstraints) {
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":15},{"type":200,"clues":[{"edge":1,"value":1}]})",
                 [](Filling g) { return gap(g, 0, 1) == 1 && gap(g, 1, 2) != 1; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":200,"negative":[1,2]},{"type":200,"clues":[{"edge":1,"value":1}]})",
                 [](Filling g) { return gap(g, 0, 1) == 1 && gap(g, 1, 2) != 1 && gap(g, 1, 2) != 2; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":15},{"type":201,"clues":[{"edge":1,"value":2}]})",
                 [](Filling g) { return gap(g, 0, 1) == std::min(g[0], g[1]) && gap(g, 1, 2) != 1; });
  expect_meaning(
      R"("type":"custom","width":3,"height":1,"maxDigit":6)",
      R"({"type":15},)"
      R"({"type":201,"clues":[{"edge":1,"value":2}],"overrideNegativeDifferences":false})",
      [](Filling g) { return gap(g, 0, 1) == std::min(g[0], g[1]) && gap(g, 0, 1) != 1 && gap(g, 1, 2) != 1; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":201,"negative":[2]},{"type":200,"clues":[{"edge":1,"value":1}]})",
                 [](Filling g) { return gap(g, 0, 1) == 1 && gap(g, 1, 2) != std::min(g[1], g[2]); });
  expect_meaning(
      R"("type":"custom","width":3,"height":1,"maxDigit":6)",
      R"({"type":201,"negative":[2]},)"
      R"({"type":200,"clues":[{"edge":1,"value":1}],"overrideNegativeRatios":false})",
      [](Filling g) { return gap(g, 0, 1) == 1 && g[0] + g[1] != 3 && gap(g, 1, 2) != std::min(g[1], g[2]); });
}

TEST(SudokuMaker, Lines) {
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":300,"thermometers":[[2,1,0],[1]]})",
                 [](Filling g) { return g[2] < g[1] && g[1] < g[0]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":300,"slow":true,"thermometers":[[0,1]]})", [](Filling g) { return g[0] <= g[1]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":400,"lines":[[0,1,0],[2,1]]})",
                 [](Filling g) {
                   return differ(g, {0, 1, 2}) && std::ranges::max(g) - std::ranges::min(g) == 2;
                 });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":401,"lines":[[0,1]]},{"type":401,"minDifference":2,"lines":[[1,2]]})",
                 [](Filling g) { return gap(g, 0, 1) >= 5 && gap(g, 1, 2) >= 2; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":402,"lines":[[0,1,2]]})",
                 [](Filling g) { return g[0] == g[2]; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":403,"lines":[[0,1,2]]})",
                 [](Filling g) { return (g[1] - g[0]) * (g[2] - g[1]) > 0; });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":405,"lines":[[0,1,2]]})",
                 [](Filling g) { return g[1] - g[0] == g[2] - g[1]; });
  expect_meaning(R"("type":"custom","width":4,"height":1,"maxDigit":4)",
                 R"({"type":406,"groups":[6,8],"lines":[[0,1,2]]})", [](Filling g) {
                   return times(g, 4, {0, 1, 2}) == 0 && times(g, 3, {0, 1}) == 1 && times(g, 3, {1, 2}) == 1;
                 });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)", R"({"type":407,"lines":[[0,1,2]]})",
                 [](Filling g) { return gap(g, 0, 2) >= 3 && (g[1] - g[0]) * (g[1] - g[2]) > 0; });
}

TEST(SudokuMaker, Arrows) {
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":408,"bulbsWithArrows":[{"bulbCells":[0],"arrows":[[0,1,2]]}]})",
                 [](Filling g) { return g[0] == g[1] + g[2]; });
  expect_meaning(strip, R"({"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,2],[0,3,4]]}]})",
                 [](Filling g) { return 10 * g[0] + g[1] == g[2] && g[2] == g[3] + g[4]; });
  expect_meaning(R"("type":"custom","width":4,"height":1,"maxDigit":4)", R"({"type":409,"lines":[[0,1,2,3]]})",
                 [](Filling g) { return g[0] + g[3] == g[1] + g[2]; });
}

TEST(SudokuMaker, RegionSumLines) {
  expect_meaning(
      strip,
      R"({"type":1,"regions":[0,1,2,0,1,2]},)"
      R"({"type":404,"lines":[[0,1,4,5]]})",
      [](Filling g) {
        return differ(g, {0, 3}) && differ(g, {1, 4}) && differ(g, {2, 5}) && g[0] == g[1] + g[4] && g[5] == g[0];
      });
  expect_meaning(strip,
                 R"({"type":1,"regions":[0,1,2,0,1,2]},)"
                 R"({"type":404,"lines":[[0,1,4,3,0]]})",
                 [](Filling g) {
                   return differ(g, {0, 3}) && differ(g, {1, 4}) && differ(g, {2, 5}) && g[0] + g[3] == g[1] + g[4];
                 });
  expect_meaning(strip,
                 R"({"type":1,"regions":[0,1,2,0,1,2]},)"
                 R"({"type":404,"lines":[[0,1,4,3]],"singleRegionTotals":true})",
                 [](Filling g) {
                   return differ(g, {0, 3}) && differ(g, {1, 4}) && differ(g, {2, 5}) && g[0] + g[3] == g[1] + g[4];
                 });
  expect_meaning(
      strip,
      R"({"type":1,"regions":[0,1,2,0,1,2]},)"
      R"({"type":404,"lines":[[0,1],[1,4,5]]})",
      [](Filling g) {
        return differ(g, {0, 3}) && differ(g, {1, 4}) && differ(g, {2, 5}) && g[0] == g[1] + g[4] && g[5] == g[0];
      });
}

TEST(SudokuMaker, OutsideClues) {
  expect_meaning(
      strip,
      R"({"type":500,"clues":[{"outerCell":0,"diagonal":-1,"value":3},{"outerCell":16,"diagonal":1,"value":1}]})",
      [](Filling g) { return g[0] + g[4] == 3 && g[4] + g[2] == 1; });
  expect_meaning(R"("type":"custom","width":4,"height":1,"maxDigit":4)",
                 R"({"type":2003},{"type":501,"clues":[{"outerCell":6,"value":5},{"outerCell":11}]})", [](Filling g) {
                   return differ(g, {0, 1, 2, 3}) && gap(g, 0, 3) == 3;
                 });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":2003},{"type":501,"clues":[{"outerCell":5,"value":4}]})",
                 [](Filling g) { return g[1] == 4 && gap(g, 0, 2) == 5; });
  expect_meaning(R"("type":"custom","width":4,"height":1,"minDigit":0,"maxDigit":3)",
                 R"({"type":502,"clues":[{"outerCell":6,"value":0},{"outerCell":11,"value":3}]})",
                 [](Filling g) { return g[0] == 0 && ((g[3] == 2 && g[2] == 1) || (g[3] == 3 && g[2] + g[1] == 0)); });
  expect_meaning(R"("type":"custom","width":3,"height":1,"maxDigit":6)",
                 R"({"type":503,"clues":[{"outerCell":9,"value":3}]})",
                 [](Filling g) { return g[2] < g[1] && g[1] < g[0]; });
  expect_meaning(R"("type":"custom","width":4,"height":1,"minDigit":0,"maxDigit":3)",
                 R"({"type":503,"clues":[{"outerCell":6,"value":1}]})",
                 [](Filling g) { return g[0] == std::ranges::max(g); });
  expect_meaning(R"("type":"custom","width":4,"height":1,"minDigit":0,"maxDigit":3)",
                 R"({"type":504,"clues":[{"outerCell":6,"value":0}]})",
                 [](Filling g) { return g[0] > 0 && g[g[0] - 1] == 0; });
}

TEST(SudokuMaker, RowsAndColumnsAreImpliedOnlyInASudoku) {
  EXPECT_FALSE(made(four, "").geometry.rows.empty());
  EXPECT_THAT(made(four, "").geometry.boxes, IsEmpty());
  EXPECT_TRUE(made(strip, "").geometry.rows.empty());
  EXPECT_FALSE(made(strip, R"({"type":2003})").geometry.rows.empty());
  EXPECT_EQ(made(R"("type":"custom","width":4,"height":4)", "").geometry.digits, Domain::range(1, 9));
}

TEST(SudokuMaker, EnteredDigitsAreNoGivens) {
  const std::string cells = R"("size":2,"cells":[{"value":1,"given":true},{"value":2},{"value":2},)";
  const Puzzle full = made(cells + R"({"value":1}])", "");
  ASSERT_EQ(full.clues.size(), 1U);
  EXPECT_EQ(full.clues[0].text, "given r1c1=1");
  EXPECT_THAT(full.open.stored_solution, ElementsAre(1, 2, 2, 1));
  EXPECT_THAT(made(cells + "{}]", "").open.stored_solution, IsEmpty());
  EXPECT_THAT(made(cells + "{}]", R"({"type":0,"disabled":true})").clues, IsEmpty());
}

TEST(SudokuMaker, Versions) {
  const std::string zero = R"("size":4,"cells":[{"value":0,"given":true}])";
  const std::string clues = R"({"type":501,"clues":[{"outerCell":1,"value":0}]},)"
                            R"({"type":502,"clues":[{"outerCell":1,"value":0}]})";
  EXPECT_EQ(made(zero, clues, "1.0.0").clues.size(), 1U);
  EXPECT_EQ(made(four, clues).clues.size(), 2U);
  EXPECT_THAT(messages(made(four, "", "1.7.0").open.warnings), ElementsAre(HasSubstr("1.7.0")));
  EXPECT_EQ(read_sudokumaker(JsonReader::parse(R"({"sudoku":{"size":6}})", "p")).geometry.width, 6);
}

TEST(SudokuMaker, RowsAndColumnsKeepToTheirAreas) {
  expect_meaning(
      strip, R"({"type":2003,"areas":[{"x":1,"y":0,"width":2,"height":2}]},{"type":100,"cells":[0,3]})",
      [](Filling g) { return g[1] != g[2] && g[4] != g[5] && g[1] != g[4] && g[2] != g[5] && g[0] != 1 && g[3] != 1; });
  expect_meaning(strip,
                 R"({"type":2003,"areas":[{"x":0,"y":1,"width":2,"height":1},{"x":2,"y":0,"width":5,"height":5}]},
                    {"type":305,"cells":[0,1]})",
                 [](Filling g) { return g[3] != g[4] && g[2] != g[5] && g[0] != g[1]; });
  EXPECT_FALSE(made(strip, R"({"type":2003,"areas":[{"x":0,"y":0,"width":3,"height":2}]})").geometry.rows.empty());
}

TEST(SudokuMaker, NamesWhatItLeavesOut) {
  const Puzzle puzzle = made(R"("comment":"Primes.")", R"({"type":1000,"definition":{"name":"Snake"}},{"type":77},
      {"type":1000,"disabled":true},{"type":13,"solverIgnored":true},{"type":2001,"cages":[{}]},{"type":2000},
      {"type":4000},{"type":4001})");
  EXPECT_THAT(puzzle.clues, IsEmpty());
  ASSERT_EQ(unsupported_rules(puzzle).size(), 2U);
  EXPECT_EQ(unsupported_rules(puzzle)[0], "custom JavaScript constraint \"Snake\"");
  EXPECT_EQ(unsupported_rules(puzzle)[1], "SudokuMaker constraint type 77");
  EXPECT_THAT(open_summary(puzzle), testing::ContainsRegex("anti-knight.*drawn cages.*rule text"));
}

TEST(SudokuMaker, RefusesMalformedEntries) {
  for (const char* entry :
       {R"({"type":100,"cells":[16]})", R"({"type":400})", R"({"type":1,"regions":[0]})",
        R"({"type":200,"clues":[{"edge":0}]})", R"({"type":502,"clues":[{"outerCell":7,"value":3}]})"}) {
    EXPECT_THAT([&] { made(four, entry); }, ::testing::ThrowsMessage<InputError>(HasSubstr("constraints[0]")));
  }
}

}  // namespace
}  // namespace satoku::sudokumaker
