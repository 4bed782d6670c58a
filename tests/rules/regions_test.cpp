// Connected values and chaos construction.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "formats/read.hpp"
#include "harness.hpp"
#include "queries/solutions.hpp"

namespace satoku::brute {
namespace {

int groups_by_flood_fill(std::set<Cell> cells) {
  const std::function<void(Cell)> flood = [&](Cell cell) {
    if (cells.erase(cell) == 0) return;
    for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) flood(cell + step);
  };
  int groups = 0;
  for (; !cells.empty(); ++groups) flood(*cells.begin());
  return groups;
}

std::set<Cell> cells_holding(const Case& c, const Ints& values) {
  std::set<Cell> shaded;
  for (const Cell cell : c.cells.empty() ? c.grid.geometry->cells() : c.cells) {
    if (std::ranges::count(values, c.value(cell)) > 0) shaded.insert(cell);
  }
  return shaded;
}

TEST(Rule, Connected) {
  const auto one_group = [](const Case& c) { return groups_by_flood_fill(cells_holding(c, c.numbers())) == 1; };
  expect_rule("connected", one_group, {.most_cells = 12});
  expect_clue(read_puzzle("size: 4\nconnected 2 3 4", ""), one_group);
}

TEST(Rule, ConnectedSize) {
  expect_rule("connected-size",
              [](const Case& c) {
                const std::set<Cell> shaded = cells_holding(c, c.numbers(1));
                return groups_by_flood_fill(shaded) == 1 && c.is_total(static_cast<int>(shaded.size()));
              },
              {.most_cells = 8});
}

// Each way to cut a 4x4 grid into four connected regions of four cells, as a label for each cell.
std::vector<Ints> tetromino_tilings() {
  const Cells cells = Geometry::standard(4).cells();
  std::vector<Ints> tilings;
  Ints labels(16);
  const std::function<void(int)> place = [&](int label) {
    if (label == 5) return tilings.push_back(labels);
    const auto first = static_cast<int>(std::ranges::find(labels, 0) - labels.begin());
    for (int a = first + 1; a < 16; ++a) {
      for (int b = a + 1; b < 16; ++b) {
        for (int c = b + 1; c < 16; ++c) {
          if (labels[a] + labels[b] + labels[c] > 0) continue;
          if (groups_by_flood_fill({cells[first], cells[a], cells[b], cells[c]}) > 1) continue;
          labels[first] = labels[a] = labels[b] = labels[c] = label;
          place(label + 1);
          labels[first] = labels[a] = labels[b] = labels[c] = 0;
        }
      }
    }
  };
  place(1);
  return tilings;
}

// Over the Latin squares whose first row is 3 1 4 2.
void expect_chaos_count(const std::string& clue, const std::function<bool(const Ints&, const Ints&)>& holds) {
  static const std::vector<Ints> tilings = tetromino_tilings();
  ASSERT_EQ(tilings.size(), 117);
  std::uint64_t expected = 0;
  for (const Grid& grid : all_grids(boxless(4, 4, 4))) {
    const Ints& digits = grid.digits;
    if (Ints(digits.begin(), digits.begin() + 4) != Ints{3, 1, 4, 2}) continue;
    for (const Ints& labels : tilings) {
      std::set<std::pair<int, int>> pairs;
      for (int i = 0; i < 16; ++i) pairs.emplace(labels[i], digits[i]);
      if (pairs.size() == 16 && holds(digits, labels)) ++expected;
    }
  }
  ASSERT_GT(expected, 0) << clue;
  const Puzzle puzzle = read_puzzle(
      "size: 4\nboxes: none\nunknown region[cell] in 1..4\nchaos-construction region\n"
      "given r1c1=3 r1c2=1 r1c3=4 r1c4=2\n" +
          clue,
      "");
  Job job;
  EXPECT_EQ(count_solutions(puzzle, job).solutions, expected) << clue;
}

TEST(Rule, ChaosConstruction) {
  expect_chaos_count("", [](const Ints&, const Ints&) { return true; });
}

TEST(Rule, ChaosArrow) {
  const std::string clue = "chaos-arrow 0 r2c2 / region[r2c2] region[r2c3] region[r2c4] / region[r2c2] region[r3c2]";
  const auto holds = [](const Ints& digit, const Ints& label) {
    const int right = label[6] != label[5] ? 0 : (label[7] != label[5] ? 1 : 2);
    return digit[5] == 1 + right + (label[9] == label[5] ? 1 : 0);
  };
  expect_chaos_count(clue, holds);
  expect_chaos_count("not " + clue, std::not_fn(holds));
}

TEST(Rule, ChaosCount) {
  const std::string clue = "chaos-count 1 r3c1 / region[r2c2] region[r1c1] region[r2c1] region[r3c3]";
  const auto holds = [](const Ints& digit, const Ints& label) {
    return digit[8] + 1 == std::ranges::count(Ints{label[5], label[0], label[4], label[10]}, label[5]);
  };
  expect_chaos_count(clue, holds);
  expect_chaos_count("not " + clue, std::not_fn(holds));
}

}  // namespace
}  // namespace satoku::brute
