// The rules for cells, cages and groups, each stated again on plain numbers.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>

#include "formats/read.hpp"
#include "harness.hpp"
#include "puzzle/board.hpp"
#include "puzzle/check.hpp"

namespace satoku::brute {
namespace {

const Trial one_clue_a_layer{.clues_per_layer = 1};

// Random clues on 4x4 sudokus, and then `clue` itself on every list of four values from -1 to 2, repeats and all.
void expect_on_both_grids(const std::string& clue, const Predicate& holds,
                          const std::function<void(Clue&, Random&)>& adjust = {}) {
  expect_rule(clue.substr(0, clue.find(' ')), holds, {.clues_per_layer = 1, .adjust = adjust});
  Puzzle raw = read_puzzle("size: 4\n" + clue, "");
  raw.geometry = Geometry::rectangle(2, 2, Domain::range(-1, 2));
  expect_clue(raw, holds);
}

int odd_ones(const Ints& values) {
  return static_cast<int>(std::ranges::count_if(values, [](int value) { return std::abs(value) % 2 == 1; }));
}

bool stands_out(const Case& c, int sign) {
  for (const Cell other : c.grid.geometry->cells()) {
    if (std::ranges::count(c.cells, other) > 0) continue;
    for (const Cell cell : c.cells) {
      const bool touch = std::abs(cell.row - other.row) + std::abs(cell.column - other.column) == 1;
      if (touch && sign * c.value(cell) <= sign * c.value(other)) return false;
    }
  }
  return true;
}

TEST(Rule, Odd) {
  expect_on_both_grids("odd r1c1 r2c2", [](const Case& c) { return odd_ones(c.values) == std::ssize(c.values); });
}
TEST(Rule, Even) {
  expect_on_both_grids("even r1c1 r2c2", [](const Case& c) { return odd_ones(c.values) == 0; });
}
TEST(Rule, Minimum) {
  expect_on_both_grids("minimum r1c1 r1c2", [](const Case& c) { return stands_out(c, -1); });
}
TEST(Rule, Maximum) {
  expect_on_both_grids("maximum r2c1", [](const Case& c) { return stands_out(c, 1); });
}
TEST(Rule, Distinct) {
  expect_on_both_grids("distinct r1c1 r1c2 r2c2", [](const Case& c) { return all_differ(c.values); });
}

TEST(Rule, RellikCage) {
  expect_on_both_grids("rellik-cage 0 r1c1 r1c2", [](const Case& c) {
    for (unsigned chosen = 1; chosen < 1U << c.values.size(); ++chosen) {
      int total = 0;
      for (std::size_t i = 0; i < c.values.size(); ++i) total += (chosen >> i & 1U) != 0 ? c.values[i] : 0;
      if (c.is_total(total)) return false;
    }
    return all_differ(c.values);
  });
}

// The low values end at `low`, and the high ones begin at `high`.
Predicate is_balanced(int low, int high) {
  return [=](const Case& c) {
    const auto half = std::ssize(c.values) / 2;
    return all_differ(c.values) && odd_ones(c.values) == half &&
           std::ranges::count_if(c.values, [&](int value) { return value <= low; }) == half &&
           std::ranges::count_if(c.values, [&](int value) { return value >= high; }) == half;
  };
}

TEST(Rule, EqualityCage) {
  const auto even_size = [](Clue& clue, Random&) { clue.groups[0].resize(clue.groups[0].size() / 2 * 2); };
  expect_rule("equality-cage", is_balanced(2, 3), {.clues_per_layer = 1, .adjust = even_size});
  Puzzle with_middle = read_puzzle("equality-cage r1c1-r1c4", "");
  with_middle.geometry = boxless(1, 4, 5);
  expect_clue(with_middle, is_balanced(2, 4));
}

TEST(Rule, CountingCircles) {
  expect_on_both_grids("counting-circles r1c1 r1c2 r2c1", [](const Case& c) {
    return std::ranges::all_of(c.values, [&](int value) { return count_of(c.values, value) == value; });
  });
}

TEST(Rule, CountDistinct) {
  expect_on_both_grids("count-distinct r1c1 r1c2 r2c1 r2c2", [](const Case& c) {
    return c.values[0] == std::ssize(std::set<int>(c.values.begin() + 1, c.values.end()));
  });
}

bool has_the_listed(const Case& c) {
  return std::ranges::all_of(c.numbers(), [&](int v) { return count_of(c.values, v) >= count_of(c.numbers(), v); });
}

TEST(Rule, Quadruple) { expect_on_both_grids("quadruple 0 0 2 r1c1 r1c2 r2c1 r2c2", has_the_listed); }
TEST(Rule, Contains) { expect_on_both_grids("contains -1 0 r1c1 r2c2", has_the_listed); }
TEST(Rule, ContainsExactly) {
  expect_on_both_grids("contains-exactly 1 1 r1c1 r1c2 r2c1 r2c2", [](const Case& c) {
    return std::ranges::all_of(c.numbers(), [&](int v) { return count_of(c.values, v) == count_of(c.numbers(), v); });
  });
}

TEST(Rule, FullQuadruple) {
  for (const std::string values : {"1 2 3 4", "1 1 2 3", "1 1 1 2 3"}) {
    expect_clue(read_puzzle("size: 4\nquadruple " + values + " r2c2 r2c3 r3c2 r3c3", ""), has_the_listed);
  }
}

TEST(Rule, WeightedSum) {
  expect_on_both_grids(
      "weighted-sum 1 2 -1 0 3 r1c1 r1c2 r2c1 r2c2",
      [](const Case& c) {
        return c.is_total(std::inner_product(c.values.begin(), c.values.end(), c.numbers(1).begin(), 0));
      },
      [](Clue& clue, Random& random) {
        Ints weights(clue.groups[0].size());
        for (int& weight : weights) weight = between(random, -2, 3);
        clue.arguments[1] = weights;
      });
}

// Every group has the same summary.
Predicate groups_agree_on(const std::function<Ints(Ints)>& summary) {
  return [=](const Case& c) {
    std::set<Ints> summaries;
    for (const Cells& group : c.clue.groups) {
      Ints values;
      for (const Cell cell : group) values.push_back(c.value(cell));
      summaries.insert(summary(values));
    }
    return summaries.size() == 1;
  };
}

Ints in_ascending_order(Ints values) {
  std::ranges::sort(values);
  return values;
}

void trim_to_one_size(Clue& clue, Random& /*random*/) {
  const std::size_t size = std::ranges::min(clue.groups, {}, &Cells::size).size();
  for (Cells& group : clue.groups) group.resize(size);
}

TEST(Rule, Clone) {
  expect_on_both_grids("clone r1c1 r1c2 / r2c2 r2c1", groups_agree_on(std::identity()), trim_to_one_size);
}
TEST(Rule, SameValues) {
  expect_on_both_grids("same-values r1c1 r1c2 / r2c1 r2c2", groups_agree_on(in_ascending_order), trim_to_one_size);
}
TEST(Rule, EqualSums) {
  expect_on_both_grids("equal-sums r1c1 / r1c2 r2c1 r2c2",
                       groups_agree_on([](const Ints& values) { return Ints{sum_of(values)}; }));
}

TEST(Rule, SameValuesWithAndWithoutRepeats) {
  for (const std::string cells : {"r1c1 r2c3 r3c2 / r4c4 r1c2 r3c3", "r1c1-r1c3 / r2c1 r3c3 r4c2",
                                  "r1c1 r1c1 r1c2 / r2c3 r3c3 r4c2", "r1c1 r2c3 r3c2 r4c4 / r4c4 r3c2 r2c3 r2c4"}) {
    expect_clue(read_puzzle("size: 4\nsame-values " + cells, ""), groups_agree_on(in_ascending_order));
  }
}

// `target` gives the cell that a value names, and `own` what must be there.
Predicate indexes(Cell (*target)(Cell, int), int (*own)(Cell)) {
  return [=](const Case& c) {
    return std::ranges::all_of(c.cells, [&](Cell cell) {
      const Cell named = target(cell, c.value(cell));
      return c.grid.geometry->contains(named) && c.value(named) == own(cell);
    });
  };
}

TEST(Rule, RowIndexer) {
  expect_on_both_grids("row-indexer r1c1 r2c2", indexes(
                                                    [](Cell at, int v) {
                                                      return Cell{v, at.column};
                                                    },
                                                    [](Cell at) { return at.row; }));
}
TEST(Rule, ColumnIndexer) {
  expect_on_both_grids("column-indexer r1c2", indexes(
                                                  [](Cell at, int v) {
                                                    return Cell{at.row, v};
                                                  },
                                                  [](Cell at) { return at.column; }));
}
TEST(Rule, BoxIndexer) {
  const auto target = [](Cell at, int v) {
    if (v == 0) return Cell{0, 0};  // the order of a cell that is on no cycle
    return Cell{(at.row - 1) / 2 * 2 + (v + 1) / 2, (at.column - 1) / 2 * 2 + 2 - v % 2};
  };
  const auto position = [](Cell at) { return (at.row - 1) % 2 * 2 + (at.column - 1) % 2 + 1; };
  expect_rule("box-indexer", indexes(target, position), one_clue_a_layer);
}
TEST(Rule, ValueIndexer) {
  expect_on_both_grids("value-indexer r1c1 r1c2 r2c1 r2c2", [](const Case& c) {
    const int at = c.values[1] + 1;
    return at >= 2 && at < std::ssize(c.values) && c.values[static_cast<std::size_t>(at)] == c.values[0];
  });
}

TEST(Cages, SayWhatTheyNeed) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"equality-cage r1c1-r1c3", "an even number of cells, not 3"},
           {"clone r1c1 r1c2", "two or more groups"},
           {"same-values r1c1 / r2c1 r2c2", "groups of 1 and 2 cells"},
           {"weighted-sum 5 1 2 r1c1", "a weight for each cell"},
           {"size: 5\nbox-indexer r1c1", "needs boxes"},
       }) {
    const Puzzle puzzle = read_puzzle(text, "");
    EXPECT_THAT([&] { Board(puzzle).require_clues(); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

TEST(Cages, NameWhatIsThere) {
  for (const auto& [clue, finding] : std::vector<std::pair<std::string, std::string>>{
           {"minimum r2c1", "r2c1=3 r1c1=1 do not rise; r2c1=3 r3c1=2 do not rise"},
           {"rellik-cage 4 r1c1-r1c3", "digits 1 2 3: some of them sum to 4"},
           {"equality-cage r1c1 r1c2", "digits 1 2: 1 odd, 2 low and 0 high, not 1 of each"},
           {"counting-circles r1c1 r1c2", "the count of 2s is 1"},
           {"contains 1 1 2 r1c1-r1c3", "digits 1 2 3: the count of 1s is 1, not 2"},
           {"equal-sums r1c1 r1c2 / r1c4", "the digits sum to 3 / 4"},
           {"column-indexer r3c1", "r3c1=2 does not point at the value 1"},
           {"diagonal-down", "r1c1=1 r2c2=4 r3c3=4 r4c4=3 repeat a value"},
           {"full-rank 16 r1c1 right", "digits 1 2 3 4 have rank 1, not 16"},
       }) {
    const auto broken = check(read_puzzle("size: 4\n" + clue, ""), {1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3});
    ASSERT_EQ(broken.size(), 1U) << clue;
    EXPECT_EQ(broken.front().finding, finding);
  }
}

}  // namespace
}  // namespace satoku::brute
