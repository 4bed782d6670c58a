// The functions of paths, loops and regions, each against its plain meaning.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "drawings.hpp"
#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "language/write.hpp"
#include "puzzle/check.hpp"
#include "queries/solutions.hpp"

namespace satoku::brute {
namespace {

bool has(const Cells& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

std::vector<Drawing> paths_from_corner() {
  std::vector<Cells> found = paths(false);
  std::erase_if(found, [](const Cells& path) { return path.front() != Cell{1, 1}; });
  return each_alone(found);
}

// The expression says the same of the unknown as of its cells, spelt out as a list.
void expect_like_list(const std::string& declaration, const std::vector<Drawing>& all, const std::string& expression,
                      bool in_pieces, const std::string& preamble = "") {
  const auto holds = [&](const Drawing& drawing) {
    const auto lists = each(drawing, [](const Cells& piece) { return "[" + spelt(piece, ", ") + "]"; });
    const std::string list = in_pieces ? fmt::format("[{}]", fmt::join(lists, ", ")) : lists.front();
    return obeys(fmt::format("define it = {}\nrequire {}", list, expression));
  };
  EXPECT_TRUE(std::ranges::any_of(all, holds) && !std::ranges::all_of(all, holds)) << expression;
  expect_drawings(declaration, all, "require " + expression, holds, preamble);
}

std::uint64_t count_of(const std::string& text) {
  Job job;
  return count_solutions(read_puzzle(text, "p"), job).solutions;
}

TEST(Paths, AreListsInOrder) {
  for (const char* expression : {"sum(it) == 10",
                                 "it[4] == 3",
                                 "same_cell(it[len(it)], r2c3)",
                                 "reversed(it)[2] == 2",
                                 "max(it) < 4",
                                 "count(a < b for a, b in pairs(it)) == 2",
                                 "pairs(it)[3] == [2, 3]",
                                 "any(sum(w) == 9 for w in windows(3, it))",
                                 "any(sum(w) == 12 for w in windows(5, it))",
                                 "[c for c in it if c > 2] == [3, 3]",
                                 "leading(c < 4 for c in it) == 4",
                                 "any(i == c and i > 1 for i, c in enumerate(it))",
                                 "first(3, it) + [1] == [1, 3, 2, 1]",
                                 "it < [1, 3, 2, 3]",
                                 "[n for c in it for n in neighbours(c) if n == 4][2] == 4",
                                 "thermo(reversed(first(3, reversed(it))))",
                                 "whisper(2, [5 - c for c in it])",
                                 "count_distinct(it) == 3",
                                 "4 in it",
                                 "connected(c for c in it if c != 2)"})
    expect_like_list("path from r1c1", paths_from_corner(), expression, false);
}

TEST(Paths, KnowTheirStepsAndPlaces) {
  const auto place = [](const Drawing& it, Cell cell) { return std::ranges::find(it[0], cell) - it[0].begin(); };
  const auto goes = [&](const Drawing& it, bool straight) {
    const auto at = place(it, {2, 2});
    if (at + 1 >= std::ssize(it[0])) return false;
    return (it[0][at - 1].row == it[0][at + 1].row || it[0][at - 1].column == it[0][at + 1].column) == straight;
  };
  const std::vector<std::pair<std::string, std::function<bool(const Drawing&)>>> cases{
      {"visits(it, r3c2)",
       [](const Drawing& it) {
         return has(it[0], {3, 2});
       }},
      {"linked(it, r2c3, r2c2)",
       [&](const Drawing& it) {
         return has(it[0], {2, 2}) && has(it[0], {2, 3}) && std::abs(place(it, {2, 2}) - place(it, {2, 3})) == 1;
       }},
      {"place_of(it, r2c3) == 6",
       [&](const Drawing& it) {
         return has(it[0], {2, 3}) && place(it, {2, 3}) == 5;
       }},
      {"place_of(it, r2c3) == 0",
       [](const Drawing& it) {
         return !has(it[0], {2, 3});
       }},
      {"straight(it, r2c2)", [&](const Drawing& it) { return goes(it, true); }},
      {"turns(it, r2c2)", [&](const Drawing& it) { return goes(it, false); }},
  };
  for (const auto& [expression, holds] : cases)
    expect_drawings("path from r1c1", paths_from_corner(), "require " + expression, holds);
}

TEST(Paths, AreCutIntoSegmentsInOrder) {
  for (const char* expression : {"len(it) == 3", "all(sum(s) > 3 for s in it)", "it[2] == [2, 3]",
                                 "any(thermo(s) and len(s) == 2 for s in it)"}) {
    std::string on_path = expression;
    on_path.replace(on_path.rfind("it"), 2, "segments(it)");
    expect_drawings("path from r1c1", paths_from_corner(), "require " + on_path, [&](const Drawing& it) {
      std::string lists = "[";
      for (std::size_t i = 0; i < it[0].size(); ++i) {
        lists += i == 0 ? "[" : box_at(it[0][i]) == box_at(it[0][i - 1]) ? ", " : "], [";
        lists += to_string(it[0][i]);
      }
      const std::string thermo = "define thermo(s) = all(a < b for a, b in pairs(s))\n";
      return obeys(fmt::format("{}define it = {}]]\nrequire {}", thermo, lists, expression));
    });
  }
}

TEST(Loops, RunClockwiseFromTheirFirstCell) {
  const std::vector<Drawing> all = each_alone(loops(true, 3, 3));
  for (const char* expression : {"len(it) == 5", "it[2] < it[3]", "reversed(it)[1] == 2"})
    expect_like_list("loop by kings", all, expression, false, off_last_column);
  expect_drawings(
      "loop by kings", all, "require count(a < b for a, b in pairs(it)) == 3",
      [](const Drawing& it) {
        int rises = 0;
        for (std::size_t i = 0; i < it[0].size(); ++i)
          rises += digit_at(it[0][i]) < digit_at(it[0][(i + 1) % it[0].size()]);
        return rises == 3;
      },
      off_last_column);
}

// By the winding of the loop around a point near the cell's centre.
bool winds_round(const Cells& loop, double row, double column) {
  bool odd = false;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Cell a = loop[i];
    const Cell b = loop[(i + 1) % loop.size()];
    if ((a.row > row) != (b.row > row) && a.column + (row - a.row) / (b.row - a.row) * (b.column - a.column) > column)
      odd = !odd;
  }
  return odd;
}

TEST(Loops, HaveAnInside) {
  expect_drawings(
      "loop by kings", each_alone(loops(true, 3, 3)), "require inside(it, r2c2)",
      [](const Drawing& it) {
        return !has(it[0], {2, 2}) && winds_round(it[0], 1.9, 2);
      },
      off_last_column);
  expect_drawings("loops", disjoint_sets_of(loops(false)), "require len(it) == 2",
                  [](const Drawing& it) { return it.size() == 2; });
}

TEST(Loops, RunAlongBorders) {
  const std::vector<Drawing> all = each_alone(loops(false, 4, 5));
  const auto in = [](const Drawing& it, Cell cell) { return winds_round(it[0], cell.row + 0.5, cell.column + 0.5); };
  expect_drawings("loop by borders", all, "require inside(it, r3c4) and separates(it, r2c2, r1c2) and len(it) > 12",
                  [&](const Drawing& it) {
                    return in(it, {3, 4}) && in(it, {1, 2}) != in(it, {2, 2}) && it[0].size() > 12;
                  });
  expect_drawings("loop by borders", all, "require sides(it, r1c2) == r1c2", [&](const Drawing& it) {
    return std::ranges::count_if(Cells{{0, 2}, {1, 1}, {1, 3}, {2, 2}}, [&](Cell other) {
             return in(it, other) != in(it, {1, 2});
           }) == 3;
  });
}

Cells normal_form(Cells cells) {
  Cells best;
  for (int turn = 0; turn < 8; ++turn) {
    for (Cell& cell : cells) cell = turn == 4 ? Cell{cell.row, -cell.column} : Cell{cell.column, -cell.row};
    Cells moved = cells;
    std::ranges::sort(moved);
    const Cell first = moved.front();
    for (Cell& cell : moved) cell = cell + Step{-first.row, -first.column};
    if (best.empty() || moved < best) best = moved;
  }
  return best;
}

TEST(Regions, AreListsOfLists) {
  // The last column is one region, which leaves few enough ways.
  const std::string rest = "require same_shape(region_of(it, r1c4), columns[4]) and same_region(it, r1c4, r3c4)";
  Cells square = all_cells();
  std::erase_if(square, [](Cell cell) { return cell.column == 4; });
  std::vector<Drawing> all = partitions(square);
  for (Drawing& drawing : all) std::ranges::sort((drawing.push_back({{1, 4}, {2, 4}, {3, 4}}), drawing));

  for (const char* expression : {"len(it) == 4", "all(distinct(g) for g in it)", "count(sum(g) == 5 for g in it) == 2",
                                 "it[2] == [3, 2]", "distinct([len(g) for g in it])"})
    expect_like_list("regions", all, expression, true, rest);
  const auto region = [](const Drawing& it, Cell cell) {
    return *std::ranges::find_if(it, [&](const Cells& one) { return has(one, cell); });
  };
  expect_drawings(
      "regions", all, "require same_shape(region_of(it, r1c1), region_of(it, r3c3))",
      [&](const Drawing& it) {
        return normal_form(region(it, {1, 1})) == normal_form(region(it, {3, 3}));
      },
      rest);
}

TEST(Groups, AreTheConnectedPiecesOfAList) {
  const auto groups = [](const Drawing& it) {
    Cells rest = all_cells();
    std::erase_if(rest, [&](Cell cell) { return has(it[0], cell); });
    return std::ranges::min(partitions(rest), {}, [](const Drawing& one) { return one.size(); });
  };
  std::vector<Drawing> all = paths_from_corner();
  std::erase_if(all, [](const Drawing& it) { return it[0].size() < 6; });
  const std::string rest = "require len(it) >= 6\ndefine rest = [c for c in grid if not visits(it, c)]";
  expect_drawings(
      "path from r1c1", all, "require len(groups(rest)) == 2",
      [&](const Drawing& it) { return groups(it).size() == 2; }, rest);
  expect_drawings(
      "path from r1c1", all, "require len(group_of(r1c4, rest)) == 2",
      [&](const Drawing& it) {
        return std::ranges::any_of(groups(it), [](const Cells& one) { return has(one, {1, 4}) && one.size() == 2; });
      },
      rest);
}

TEST(Edges, HaveOneValueBothWays) {
  EXPECT_EQ(count_of(board + "unknown wall[edge] in 0..1\nrequire sum(wall) == 2 and wall[r1c2, r1c1]"), 16);
  EXPECT_EQ(count_of(board + "unknown wall[edge] in 0..2\nsum 2 wall\ngiven wall[r2c1,r1c1]=2"), 1);
  EXPECT_EQ(count_of(board + "helper wall[edge] in 0..1\nrequire wall[r1c1, r2c2] >= 0"), 0);
}

TEST(Declarations, AreWrittenBack) {
  const std::string text =
      "size: 4\n\ndefine short(n, line) = len(line) < n\nunknown a is path from r1c1 to r5c5 by borders\n"
      "helper b is loops by kings\nunknown c is some regions\nunknown d[edge] in 0|1\n\n"
      "whisper 2 b on row-cycle\nshort 9 a\n";
  EXPECT_EQ(write_puzzle(read_puzzle(text, "p")), text);
  EXPECT_EQ(read_puzzle("unknown a is path in 1..2", "p").unknowns.size(), 3);
}

TEST(Declarations, SayWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"unknown a is snake", "p:1:14: expected path, paths, loop"},
      {"unknown a is loop from r1c1", "expected the end of the line"},
      {"unknown a is path to r10c1", "p:1:22: no path can reach r10c1"},
      {"unknown a[3] is path", "takes no [ ]"},
      {"unknown a is path\nthermo r1c1 a", "takes the place of all the cells"},
      {"unknown a is path\ngiven a=1", "state this with `require`"},
      {"unknown a[edge] in 0..1\ngiven a[r1c1,r2c2]=1", "no neighbours"},
      {"unknown a is regions\nrequire turns(a, r1c1)", "expected a path or a loop"},
      {"require linked(rows[1], r1c1, r1c2)", "declare one"},
  };
  for (const auto& [text, wanted] : cases) {
    const std::string source = text;
    EXPECT_THAT([&] { count_of(source); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(wanted))) << text;
  }
}

TEST(OwnRule, TakesADrawingAnywhereAmongItsCells) {
  const std::string preamble = board + "unknown it is path from r1c1\n" +
                               "define runs(a, p, b) = place_of(p, a) == 2 and place_of(p, b) == 3\n" +
                               "define has(cells, p) = all(visits(p, c) for c in cells)\n";
  const auto solutions = [&](const std::string& clue) {
    Job job;
    return count_solutions(read_puzzle(preamble + clue, "p"), job).solutions;
  };
  EXPECT_EQ(solutions("runs r1c2 it r2c2"), solutions("require runs(r1c2, it, r2c2)"));
  EXPECT_EQ(solutions("has r1c2 r2c2 / it"), solutions("require has([r1c2, r2c2], it)"));
  const Puzzle puzzle = read_puzzle(preamble + "runs r1c2 it r2c2", "p");
  EXPECT_EQ(cells_named(puzzle.clues.back()), (Cells{{1, 2}, {2, 2}}));
  EXPECT_EQ(write_clue(puzzle, puzzle.clues.back()), "runs r1c2 it r2c2");
}

TEST(Check, SpeaksOfTheDrawing) {
  const Puzzle puzzle = read_puzzle(board + "unknown it is path\nthermo it", "p");
  const auto findings = [&](const std::vector<Cells>& steps) {
    Assignment solution = each(all_cells(), digit_at);
    solution.resize(solution.size() + puzzle.unknowns[0].edges.size());
    for (const Cells& step : steps) solution.at(12 + *puzzle.unknowns[0].edge_between(step[0], step[1])) = 1;
    return each(check(puzzle, solution), [](const BrokenClue& clue) { return clue.text + ": " + clue.finding; });
  };
  EXPECT_THAT(findings({{{1, 1}, {1, 2}}}), testing::IsEmpty());
  EXPECT_THAT(findings({{{1, 1}, {1, 2}}, {{1, 1}, {2, 1}}}), testing::ElementsAre("it: branches at r1c1"));
  EXPECT_THAT(findings({{{1, 1}, {1, 2}}, {{1, 2}, {1, 3}}}),
              testing::ElementsAre("thermo it: from r1c1: digits 3 2 at r1c2 r1c3 do not increase"));
}

}  // namespace
}  // namespace satoku::brute
