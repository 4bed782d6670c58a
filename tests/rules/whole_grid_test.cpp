// The rules about the whole grid, each stated again on plain numbers.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "encodings/encode.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "harness.hpp"
#include "puzzle/board.hpp"
#include "rules/registry.hpp"
#include "solver/solver.hpp"

namespace satoku::brute {
namespace {

// On every layer of a 4x4 sudoku. There is only one clue to draw.
void expect_on_grid(const std::string& name, const Predicate& holds) {
  expect_rule(name, holds, {.clues_per_layer = 1});
}

// On the digits of another grid.
void expect_on_grid(const std::string& name, const Predicate& holds, const Geometry& geometry) {
  expect_clue({{.geometry = geometry, .clues = {{.rule = find_rule(name)}}}}, holds);
}

Geometry houseless(int height, int width, int low, int high) {
  return Geometry::rectangle(height, width, Domain::range(low, high));
}

// No two cells, so many rows and columns apart, have clashing values.
Predicate no_pair(const std::function<bool(int rows, int columns, int a, int b)>& clash) {
  return [=](const Case& c) {
    const Cells cells = c.grid.geometry->cells();
    for (const Cell a : cells) {
      for (const Cell b : cells) {
        if (a < b && clash(std::abs(a.row - b.row), std::abs(a.column - b.column), c.value(a), c.value(b)))
          return false;
      }
    }
    return true;
  };
}

Predicate no_repeat_where(bool (*inside)(Cell)) {
  return [=](const Case& c) {
    Ints values;
    for (const Cell cell : c.grid.geometry->cells()) {
      if (inside(cell)) values.push_back(c.value(cell));
    }
    return all_differ(values);
  };
}

TEST(Rule, DiagonalDown) {
  expect_on_grid("diagonal-down", no_repeat_where([](Cell at) { return at.row == at.column; }));
}
TEST(Rule, DiagonalUp) {
  expect_on_grid("diagonal-up", no_repeat_where([](Cell at) { return at.row + at.column == 5; }));
}
TEST(Rule, Windoku) {
  expect_on_grid("windoku", no_repeat_where([](Cell at) { return at.row / 2 == 1 && at.column / 2 == 1; }));
}

// On 6x6 the boxes are not square, and the one window leaves a hidden house in its rows but none in its columns.
TEST(Rule, WindokuMeansItsWindows) {
  const Puzzle puzzle = read_puzzle("size: 6\nwindoku\ndistinct r2c2-r2c4 r3c2-r3c4", "");
  Board board(puzzle);
  board.model().require(!iff(board.statement(puzzle.clues[0]), board.statement(puzzle.clues[1])));
  const auto solver = make_solver();
  solver->add(encode(board.model()));
  EXPECT_EQ(solver->solve(), Satisfiability::unsat);
}

TEST(Rule, WindokuOnNineByNine) {
  const Puzzle puzzle = read_puzzle("windoku", "");
  Board board(puzzle);
  Exprs houses;
  const std::vector<Ints> bands{{2, 3, 4}, {6, 7, 8}, {1, 5, 9}};
  for (const Ints& rows : bands) {
    for (const Ints& columns : bands) {
      Cells cells = puzzle.geometry.cells();
      std::erase_if(cells, [&](Cell at) { return count_of(rows, at.row) * count_of(columns, at.column) == 0; });
      houses.push_back(distinct(board.digits(cells)));
    }
  }
  EXPECT_EQ(board.statement(puzzle.clues[0]).term().key(), all_of(houses).term().key());
}

TEST(Rule, DisjointSets) {
  expect_on_grid("disjoint-sets",
                 no_pair([](int rows, int columns, int a, int b) { return rows % 2 + columns % 2 == 0 && a == b; }));
}
TEST(Rule, AntiKnight) {
  expect_on_grid("anti-knight",
                 no_pair([](int rows, int columns, int a, int b) { return rows * columns == 2 && a == b; }));
}
TEST(Rule, AntiKing) {
  const Predicate apart =
      no_pair([](int rows, int columns, int a, int b) { return rows < 2 && columns < 2 && a == b; });
  expect_on_grid("anti-king", apart, boxless(2, 3, 4));
  expect_on_grid("anti-king", apart, houseless(2, 2, 1, 4));
}
TEST(Rule, AntiTaxicab) {
  const Predicate apart = no_pair([](int rows, int columns, int a, int b) { return a == b && a == rows + columns; });
  expect_on_grid("anti-taxicab", apart, boxless(2, 3, 4));
  expect_on_grid("anti-taxicab", apart, houseless(2, 2, 0, 2));
}
TEST(Rule, AntiConsecutive) {
  expect_on_grid("anti-consecutive", no_pair([](int rows, int columns, int a, int b) {
                   return rows + columns == 1 && std::abs(a - b) == 1;
                 }),
                 boxless(2, 2, 5));
}

Predicate squares_meet(const std::vector<Domain>& classes) {
  return [=](const Case& c) {
    for (const Cell at : c.grid.geometry->cells()) {
      if (at.row == 1 || at.column == 1) continue;
      const Domain square{c.value(at), c.value(at + Step{-1, 0}), c.value(at + Step{0, -1}),
                          c.value(at + Step{-1, -1})};
      if (!std::ranges::all_of(classes, [&](const Domain& wanted) { return square.intersects(wanted); })) return false;
    }
    return true;
  };
}

TEST(Rule, GlobalEntropy) {
  expect_on_grid("global-entropy", squares_meet({{1, 2}, {3, 4}, {5, 6}}), boxless(2, 2, 6));
}
TEST(Rule, GlobalMod) {
  const Predicate mixed = squares_meet({{0, 3}, {1, 4}, {-1, 2}});
  expect_on_grid("global-mod", mixed, boxless(2, 3, 4));
  expect_on_grid("global-mod", mixed, houseless(2, 2, -1, 2));
}

TEST(Rule, DutchFlatmates) {
  const auto housed = [](const Case& c) {
    return std::ranges::all_of(c.grid.geometry->cells(), [&](Cell at) {
      return c.value(at) != 3 || (at.row > 1 && c.value({at.row - 1, at.column}) == 1) ||
             (at.row < 3 && c.value({at.row + 1, at.column}) == 5);
    });
  };
  expect_on_grid("dutch-flatmates", housed, houseless(3, 1, 1, 5));
}

std::multiset<int> values_within(const Case& c, const Cells& house) {
  std::multiset<int> values;
  for (const Cell cell : house) values.insert(c.value(cell));
  return values;
}

TEST(Rule, HousesSameValues) {
  const auto rows_agree = [](const Case& c) {
    return values_within(c, c.grid.geometry->row(1)) == values_within(c, c.grid.geometry->row(2));
  };
  expect_on_grid("houses-same-values", rows_agree, boxless(2, 3, 4));
}

bool is_doppelganger(const Case& c) {
  const int size = c.grid.geometry->width;
  std::map<int, Ints> missing_by_kind;
  std::map<Cell, Ints> missing_at_zero;
  int index = 0;
  for (const auto& [kind, number, name, house] : c.grid.geometry->houses()) {
    const std::multiset<int> values = values_within(c, house);
    const Domain missing = Domain::range(0, size).where([&](int digit) { return !values.contains(digit); });
    if (!missing.fixed() || missing.min() == 0) return false;
    missing_by_kind[index++ / size].push_back(missing.min());
    for (const Cell cell : house) {
      if (c.value(cell) == 0) missing_at_zero[cell].push_back(missing.min());
    }
  }
  const auto differ = [](const auto& entry) { return all_differ(entry.second); };
  return std::ranges::all_of(missing_by_kind, differ) && std::ranges::all_of(missing_at_zero, differ);
}

TEST(Rule, Doppelganger) {
  for (const int size : {2, 3}) {
    expect_on_grid("doppelganger", is_doppelganger, Geometry::grid(size, size, Domain::range(0, size)));
  }
}

// With boxes there are too many grids to solve for, so the statement is evaluated on those with one first row.
TEST(Rule, DoppelgangerWithBoxes) {
  Geometry plain = Geometry::standard(4);
  plain.digits = Domain::range(0, 4);
  const Puzzle puzzle{{.geometry = plain, .clues = {{.rule = find_rule("doppelganger")}}}};
  Board board(puzzle);
  const Expr statement = board.statement(puzzle.clues[0]);
  int valid = 0;
  Geometry band = Geometry::grid(2, 4, plain.digits);
  band.boxes = Geometry::boxes_of(2, 4, 2, 2);
  const std::vector<Grid> halves = all_grids(band);
  for (const Grid& top : halves) {
    if (!std::ranges::equal(std::span(top.digits).first(4), Ints{0, 1, 2, 3})) continue;
    for (const Grid& bottom : halves) {
      Grid grid{&puzzle.geometry, top.digits};
      grid.digits.insert(grid.digits.end(), bottom.digits.begin(), bottom.digits.end());
      const auto is_house = [&](int column) { return all_differ(grid.values("digit", plain.column(column))); };
      if (!std::ranges::all_of(Ints{1, 2, 3, 4}, is_house)) continue;
      const bool expected = is_doppelganger({puzzle.clues[0], grid, {}, {}});
      ASSERT_EQ(Evaluator(board.model(), grid.digits).holds(statement), expected);
      valid += expected ? 1 : 0;
    }
  }
  EXPECT_GT(valid, 0);
}

std::multiset<Ints> all_readings(const Case& c) {
  std::multiset<Ints> readings;
  for (int i = 1; i <= c.grid.geometry->width; ++i) {
    for (const Cells& line : {c.grid.geometry->row(i), c.grid.geometry->column(i)}) {
      Ints values;
      for (const Cell cell : line) values.push_back(c.value(cell));
      readings.insert(values);
      readings.emplace(values.rbegin(), values.rend());
    }
  }
  return readings;
}

bool has_rank(const Case& c) {
  const auto readings = all_readings(c);
  return std::distance(readings.begin(), readings.lower_bound(c.values)) + 1 == c.number();
}

bool has_rank_alone(const Case& c) { return has_rank(c) && all_readings(c).count(c.values) == 1; }

TEST(Rule, FullRank) { expect_on_grid("full-rank", has_rank_alone); }
TEST(Rule, FullRankWithDigitsToSpare) {
  Puzzle puzzle = read_puzzle("size: 2\nfull-rank 3 r1c2 down", "");
  puzzle.geometry = boxless(2, 2, 4);
  expect_clue(puzzle, has_rank_alone);
}

TEST(Rule, FullRankWithoutHouses) {
  for (const std::string rank : {"1", "3", "6"}) {
    const std::string clues = "full-rank " + rank + " r1c2 down\nfull-rank-ties any";
    expect_first_clue(read_puzzle("size: 2\nhouses: none\n" + clues, ""), has_rank);
  }
}

TEST(Rule, FullRankWithTiesAllowed) {
  for (int rank = 5; rank <= 8; ++rank) {
    const Puzzle puzzle =
        read_puzzle("size: 4\nfull-rank " + std::to_string(rank) + " r2c4 left\nfull-rank-ties any", "");
    const Clue& clue = puzzle.clues.at(0);
    Board board(puzzle);
    const Expr statement = board.statement(clue);
    for (const Grid& grid : all_grids(puzzle.geometry)) {
      ASSERT_EQ(Evaluator(board.model(), grid.digits).holds(statement),
                has_rank({clue, grid, clue.groups[0], grid.values("digit", clue.groups[0])}));
    }
  }
}

TEST(Rule, FullRankTies) {
  expect_clue(read_puzzle("size: 4\nfull-rank-ties none", ""), [](const Case& c) {
    const auto readings = all_readings(c);
    return std::ranges::adjacent_find(readings) == readings.end();
  });
  expect_clue(read_puzzle("size: 4\nfull-rank-ties unclued", ""), [](const Case&) { return true; });
}

TEST(WholeGrid, RulesSayWhichGridsTheySuit) {
  for (const auto& [name, geometry, cause] : std::vector<std::tuple<std::string, Geometry, std::string>>{
           {"diagonal-up", boxless(4, 6, 6), "needs a square grid"},
           {"windoku", Geometry::standard(5), "needs rectangular boxes"},
           {"disjoint-sets", Geometry::standard(7), "needs rectangular boxes"},
           {"global-entropy", Geometry::standard(4), "cannot split 4 digits"},
           {"dutch-flatmates", Geometry::standard(6), "needs a middle digit"},
           {"doppelganger", Geometry::standard(9), "needs the digits 0 to 9"},
           {"houses-same-values", houseless(2, 2, 1, 4), "needs houses"},
       }) {
    const Puzzle puzzle{{.geometry = geometry, .clues = {{.rule = find_rule(name)}}}};
    EXPECT_THAT([&] { Board(puzzle).require_clues(); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace satoku::brute
