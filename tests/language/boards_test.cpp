// Boards with holes, several grids and empty cells: how they are read and written, and their rules against brute force.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"

namespace satoku {
namespace {

using BoardFilling = std::map<Cell, int>;

// Worked out here from the numbers, without Geometry.
struct SmallBoard {
  int side = 3;
  Cells corners{{1, 1}};
  std::set<Cell> holes;
  bool empties = false;

  std::string headers() const {
    std::string text = fmt::format("size: {}\ngrids:", side);
    for (const Cell corner : corners) text += ' ' + to_string(corner);
    if (!holes.empty()) text += "\nholes:";
    for (const Cell hole : holes) text += ' ' + to_string(hole);
    return text + (empties ? "\nempty: allowed\n" : "\n");
  }

  bool share_house(Cell a, Cell b) const {
    return std::ranges::any_of(corners, [&](Cell corner) {
      const Cell p{a.row - corner.row, a.column - corner.column};
      const Cell q{b.row - corner.row, b.column - corner.column};
      if (std::min({p.row, p.column, q.row, q.column}) < 0 || std::max({p.row, p.column, q.row, q.column}) >= side)
        return false;
      return p.row == q.row || p.column == q.column ||
             (side == 4 && p.row / 2 == q.row / 2 && p.column / 2 == q.column / 2);
    });
  }

  std::set<Assignment> fillings(const std::function<bool(const BoardFilling&)>& obeys) const {
    BoardFilling filling;
    for (const Cell corner : corners) {
      for (int i = 0; i < side * side; ++i) filling[corner + Step{i / side, i % side}] = 0;
    }
    for (const Cell hole : holes) filling.erase(hole);
    std::set<Assignment> found;
    Assignment digits;
    const std::function<void(BoardFilling::iterator)> fill = [&](BoardFilling::iterator next) {
      if (next == filling.end()) {
        if (obeys(filling)) found.insert(digits);
        return;
      }
      for (next->second = empties ? 0 : 1; next->second <= side; ++next->second) {
        const auto clashes = [&](const auto& other) {
          return other.second == next->second && share_house(other.first, next->first);
        };
        if (next->second != 0 && std::any_of(filling.begin(), next, clashes)) continue;
        digits.push_back(next->second);
        fill(std::next(next));
        digits.pop_back();
      }
    };
    fill(filling.begin());
    return found;
  }

  void expect(const std::string& clues, const std::function<bool(const BoardFilling&)>& obeys) const {
    SCOPED_TRACE(headers() + clues);
    const Puzzle puzzle = read_puzzle(headers() + clues, "board");
    Job job;
    Search search(puzzle, job);
    std::set<Assignment> found;
    while (const auto solution = search.find()) {
      found.insert(*solution);
      search.exclude(*solution);
    }
    EXPECT_EQ(found, fillings(obeys));
    EXPECT_TRUE(same_statements(read_puzzle(write_puzzle(puzzle), "written"), puzzle)) << write_puzzle(puzzle);
  }
};

bool any_filling(const BoardFilling& /*filling*/) { return true; }

bool no_digit_twice(const BoardFilling& filling, const Cells& cells) {
  std::set<int> seen{};
  return std::ranges::all_of(cells,
                             [&](Cell cell) { return filling.at(cell) == 0 || seen.insert(filling.at(cell)).second; });
}

std::string board_refusal(const std::string& text) {
  try {
    const Puzzle puzzle = read_puzzle(text, "board");
    Board(puzzle).require_clues();
  } catch (const InputError& error) {
    return error.message();
  }
  return "accepted";
}

// A row of marks for each row of the board, with `hole` where there is no cell, and a 1 in the first cell.
std::string typed_outline(const Geometry& board, const std::string& hole, const std::string& gap = "") {
  std::string text;
  for (int row = 1; row <= board.height; ++row) {
    for (int column = 1; column <= board.width; ++column) {
      const Cell cell{row, column};
      text += (cell == board.cells().front() ? "1"
               : board.contains(cell)        ? "."
                                             : hole) +
              (column < board.width ? gap : "");
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

TEST(Boards, RandomShapesHaveTheSolutionsOfBruteForce) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    std::mt19937 dice(seed);
    const auto below = [&](unsigned limit) { return static_cast<int>(dice() % limit); };
    SmallBoard board{.side = 3, .corners = {{1 + below(2), 1 + below(2)}, {1 + below(3), 3}}};
    for (int i = 0; i < 2; ++i) board.holes.insert(board.corners[i] + Step{below(3), below(3)});
    board.expect("", any_filling);
  }
  SmallBoard{.side = 4, .corners = {{1, 1}, {1, 3}}, .holes = {{2, 3}}}.expect("given r1c1=1", [](const auto& f) {
    return f.at({1, 1}) == 1;
  });
}

TEST(Boards, OutsideCluesSeeTheirOwnGridOverItsHoles) {
  const SmallBoard board{.corners = {{1, 1}, {3, 3}}, .holes = {{1, 2}}};
  board.expect("skyscraper 2 r1c1 right", [](const auto& f) { return f.at({1, 1}) < f.at({1, 3}); });
  board.expect("skyscraper 3 r3c3 right", [](const auto& f) { return f.at({3, 3}) == 1 && f.at({3, 4}) == 2; });
  board.expect("little-killer 6 r1c1 down-right", [](const auto& f) {
    return f.at({1, 1}) + f.at({2, 2}) + f.at({3, 3}) == 6;
  });
  EXPECT_THAT(board_refusal(board.headers() + "x-sum 3 r3c4 right"), testing::HasSubstr("inside the grid, r3c3"));
}

TEST(Boards, RulesOfAWholeGridApplyToEach) {
  const SmallBoard board{.corners = {{1, 1}, {3, 3}}, .holes = {{5, 5}}};
  board.expect("diagonal-down", [](const auto& f) {
    return no_digit_twice(f, {{1, 1}, {2, 2}, {3, 3}}) && no_digit_twice(f, {{3, 3}, {4, 4}});
  });
  board.expect("diagonal-up", [](const auto& f) {
    return no_digit_twice(f, {{3, 1}, {2, 2}, {1, 3}}) && no_digit_twice(f, {{5, 3}, {4, 4}, {3, 5}});
  });
  board.expect("column-indexer r4c4", [](const auto& f) { return f.at({4, 2 + f.at({4, 4})}) == 2; });
  board.expect("given r4c4=1 on row-cycle", [](const auto& f) { return f.at({4, 4}) == 2; });
  const SmallBoard twins{.side = 4, .corners = {{1, 1}, {3, 3}}};
  twins.expect("given r1c1=1 r1c2=2\nwindoku", [](const auto& f) {
    return f.at({1, 1}) == 1 && f.at({1, 2}) == 2 && no_digit_twice(f, {{2, 2}, {2, 3}, {3, 2}, {3, 3}}) &&
           no_digit_twice(f, {{4, 4}, {4, 5}, {5, 4}, {5, 5}});
  });
  twins.expect("given r1c1=1 r1c2=2\ndisjoint-sets", [](const auto& f) {
    for (const int corner : {1, 3}) {
      for (int i = 0; i < 4; ++i) {
        const Cell c{corner + i / 2, corner + i % 2};
        if (!no_digit_twice(f, {c, c + Step{0, 2}, c + Step{2, 0}, c + Step{2, 2}})) return false;
      }
    }
    return f.at({1, 1}) == 1 && f.at({1, 2}) == 2;
  });
}

TEST(Boards, ExpressionsKnowTheShape) {
  const SmallBoard board{.corners = {{1, 1}, {3, 3}}, .holes = {{1, 2}}};
  board.expect(
      "require [size, height, width, len(grid), len(rows), len(columns), len(houses), len(rows[1]), len(border),"
      " len(blocks(2, 2)), len(ray(r1c1, right)), len(ray(r3c1, right))] == [3, 5, 5, 16, 6, 6, 12, 2, 14, 6, 0, 4]",
      any_filling);
  board.expect("require cell(1, r2c2) == 2", [](const auto& f) {
    return f.at({2, 2}) != 2 && f.at({1, f.at({2, 2})}) == 2;
  });
}

TEST(Boards, EmptyCellsCountAsZeroAndMayRepeat) {
  const SmallBoard board{.holes = {{1, 1}, {1, 2}, {3, 3}, {3, 1}}, .empties = true};  // r1c3 r2c1 r2c2 r2c3 r3c2
  board.expect("", any_filling);
  board.expect("require filled(r2c1) and not filled(r2c2) and digits == [1, 2, 3]", [](const auto& f) {
    return f.at({2, 1}) != 0 && f.at({2, 2}) == 0;
  });
  board.expect("cage 2 r1c3 r2c1 r3c2", [](const auto& f) {
    return f.at({1, 3}) + f.at({2, 1}) + f.at({3, 2}) == 2 && no_digit_twice(f, {{1, 3}, {2, 1}, {3, 2}});
  });
  board.expect("distinct r1c3 r2c1 r3c2", [](const auto& f) { return no_digit_twice(f, {{1, 3}, {2, 1}, {3, 2}}); });
  board.expect("require cage(2, [c for c in [r1c3, r2c1, r3c2] if c < 3])", [](const auto& f) {
    return std::ranges::count(Cells{{1, 3}, {2, 1}, {3, 2}}, 2, [&](Cell c) { return f.at(c); }) == 1 &&
           std::ranges::count(Cells{{1, 3}, {2, 1}, {3, 2}}, 1, [&](Cell c) { return f.at(c); }) == 0;
  });
  board.expect("diagonal-up", [](const auto& f) { return no_digit_twice(f, {{1, 3}, {2, 2}}); });
  board.expect("anti-knight", [](const auto& f) {
    return no_digit_twice(f, {{1, 3}, {2, 1}}) && no_digit_twice(f, {{1, 3}, {3, 2}});
  });
  board.expect("anti-consecutive", [](const auto& f) {
    const auto fits = [&](Cell a, Cell b) { return f.at(a) * f.at(b) == 0 || std::abs(f.at(a) - f.at(b)) != 1; };
    return fits({1, 3}, {2, 3}) && fits({2, 1}, {2, 2}) && fits({2, 2}, {2, 3}) && fits({2, 2}, {3, 2});
  });
  board.expect("same-values r2c1 r2c2 / r1c3 r3c2", [](const auto& f) {
    return std::minmax(f.at({2, 1}), f.at({2, 2})) == std::minmax(f.at({1, 3}), f.at({3, 2}));
  });
}

TEST(Boards, EmptyCellsMayRepeatInARegion) {
  const std::string row =
      "size: 1x3\nhouses: none\ndigits: 1..1\nempty: allowed\nhelper zone is regions\nrequire len(zone) == 1\n";
  for (const char* clue : {"distinct zone", "cage zone"}) {
    const Puzzle puzzle = read_puzzle(row + clue, "row");
    Job job;
    EXPECT_EQ(count_solutions(puzzle, job, 100).solutions, 4U) << clue;
  }
}

TEST(Boards, RefusesWhatHasNoOneMeaning) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"size: 4\nholes: r1c2\ngiven r1c1-r1c3=1", "no cell at r1c2"},
      {"size: 4\nholes: r1c2\nunknown u[cell] in 0..1\ngiven u[r1c2]=1", "no cell at r1c2"},
      {"size: 4\nholes: r1c2\n12..\n....\n....\n....", "no cell at r1c2"},
      {"size: 4\nholes: r1c2\n1..\n...\n....\n....", "row 2 has 3 cells"},
      {"size: 4\nholes: r5c1", "off the 4x4 board"},
      {"size: 1\nholes: r1c1", "leave no cell"},
      {"grids: r1c1 r57c1", "at most 64x64"},
      {"size: 65\nhouses: none", "from 1 to 64"},
      {"size: 4\nholes: r1c2\nsum 3 r1c1 on row-cycle", "has a hole"},
      {"size: 4\ngrids: r1c1 r3c3\nrow-indexer r3c3", "one in each of its grids"},
      {"size: 4\ngrids: r1c1 r3c3\nsum 3 r1c1 on psycho", "needs one grid"},
      {"size: 4\ngrids: r1c1 r4c4\nregion-sum r4c3-r4c6", "no one box"},
      {"size: 4\nholes: r1c2\nfull-rank 3 r2c1 right", "without holes"},
      {"size: 4\nempty: allowed\ndigits: 0..3", "0 cannot be a digit"},
      {"size: 4\nempty: allowed\nsandwich 2 r1c1 right", "a digit in every cell"},
      {"size: 4\nempty: allowed\nsum 3 r1c1 on box-cycle", "a digit in every cell"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(board_refusal(text), testing::HasSubstr(cause)) << text;
}

TEST(Boards, TypedGattaiNeedNoHeaders) {
  for (const std::string headers : {"grids: r1c1 r1c13 r7c7 r13c1 r13c13\n", "grids: r1c1 r4c4\n", "grids: r1c7 r7c1\n",
                                    "grids: r1c4 r4c13 r7c7 r10c1 r13c10\n", "grids: r1c4 r4c1 r4c7 r7c4\n",
                                    "grids: r1c1 r1c13 r1c25 r1c37 r7c7 r7c19 r7c31\n", "size: 6\ngrids: r1c1 r5c4\n",
                                    "size: 4\ngrids: r1c1 r3c3\n"}) {
    const Puzzle stated = read_puzzle(headers, "stated");
    const Geometry& board = stated.geometry;
    const std::string expected =
        write_puzzle(read_puzzle(headers + "given " + to_string(board.cells().front()) + "=1", "given"));
    for (const std::string& text :
         {typed_outline(board, " "), typed_outline(board, " ", " "), typed_outline(board, "", ","),
          "title: \n" + typed_outline(board, " "), headers + typed_outline(board, " "),
          headers + typed_outline(board, "."), typed_outline(board, "0"), typed_outline(board, "x", ","),
          fmt::format("{} {}\n", board.height, board.width) + typed_outline(board, "*", " "), expected}) {
      EXPECT_EQ(write_puzzle(read_puzzle(text, "typed")), expected) << text;
    }
  }
}

TEST(Boards, ADoubtfulGattaiIsNotReadInSilence) {
  const Geometry samurai = read_puzzle("grids: r1c1 r1c13 r7c7 r13c1 r13c13", "").geometry;
  std::string short_row = typed_outline(samurai, " ");
  short_row.erase(short_row.size() - 2, 1);
  EXPECT_THAT(board_refusal(short_row), testing::HasSubstr("is not whole"));
  EXPECT_THAT(board_refusal(typed_outline(samurai, ".")), testing::HasSubstr("grids that overlap"));
  const Geometry stairs = read_puzzle("grids: r1c1 r1c7 r7c7", "").geometry;
  EXPECT_THAT(board_refusal(typed_outline(stairs, " ")), testing::HasSubstr("`grids: r1c1 r1c7 r7c7`"));
  std::string settled = typed_outline(stairs, " ");
  for (const auto& [row, column] : {std::pair(0, 3), {0, 9}, {3, 14}, {9, 14}}) settled[row * 16 + column] = '2';
  EXPECT_EQ(read_puzzle(settled, "").geometry.grids().size(), 3U);  // no grid between them can hold both 2s
  const Geometry bar = read_puzzle("grids: r1c1 r1c7 r1c13 r1c19 r1c25 r7c25", "").geometry;
  EXPECT_THAT(board_refusal(typed_outline(bar, " ")), testing::HasSubstr("which of its squares are grids"));
}

TEST(Boards, OneMarkForBlanksAndHolesMakesNoLargerGrid) {
  const auto typed = [](const std::string& headers) {
    const Geometry board = read_puzzle(headers, "").geometry;
    std::string text;
    for (int row = 1; row <= board.height; ++row) {
      for (int column = 1; column <= board.width; ++column) {
        const bool is_given = board.contains({row, column}) && (row + column) % 2 == 0;
        text += is_given ? std::to_string(1 + (2 * row + column) % board.digits.max()) : ".";
      }
      text += '\n';
    }
    return text;
  };
  for (const std::string grids : {"grids: r1c1 r1c4 r4c1 r4c4", "grids: r1c1 r7c7", "grids: r1c7 r7c1"}) {
    EXPECT_THAT(board_refusal(typed(grids)), testing::HasSubstr('`' + grids + '`'));
    EXPECT_EQ(board_refusal(grids + '\n' + typed(grids)), "accepted");
  }
  EXPECT_THAT(board_refusal("12 12\n" + typed("grids: r1c1 r4c4")), testing::HasSubstr("grids that overlap"));
  EXPECT_EQ(read_puzzle("size: 12\n" + typed("grids: r1c1 r4c4"), "").geometry.digits.max(), 12);
  EXPECT_THAT(board_refusal(typed("size: 4\ngrids: r1c1 r3c3")), testing::HasSubstr("`grids: r1c1 r3c3`"));
  EXPECT_THAT(board_refusal(typed("grids: r1c1 r1c7")), testing::HasSubstr("if it is overlapping grids"));

  const std::string samurai = "grids: r1c1 r1c13 r7c7 r13c1 r13c13";
  EXPECT_TRUE(same_statements(read_puzzle(typed(samurai), ""), read_puzzle(samurai + '\n' + typed(samurai), "")));
}

TEST(Boards, GridsWithoutHousesAreStillGrids) {
  const Puzzle puzzle = read_puzzle("size: 2\nhouses: none\nboxes: 1x2\ngrids: r1c1 r2c2", "");
  EXPECT_EQ(puzzle.geometry.grids().size(), 2U);
  EXPECT_EQ(puzzle.geometry.houses().size(), 4U);
  EXPECT_TRUE(same_statements(read_puzzle(write_puzzle(puzzle), "written"), puzzle));
}

TEST(Boards, ASettersRuleMayHaveTheNameOfAHeader) {
  EXPECT_EQ(board_refusal("size: 4\ndefine empty(c) = c == 1\nempty r1c1"), "accepted");
}

}  // namespace
}  // namespace satoku
