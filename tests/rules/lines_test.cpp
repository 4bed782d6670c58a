// Lines, pairs and outside clues, each stated again on plain numbers.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <numeric>
#include <set>
#include <string>

#include "formats/read.hpp"
#include "harness.hpp"

namespace satoku::brute {
namespace {

// Random clues on every layer of the 4x4 sudoku, and then on a strip whose values may repeat, be 0 or be negative.
void expect_line(const std::string& name, const Predicate& holds, Trial trial = {}) {
  trial.clues_per_layer = 1;
  expect_rule(name, holds, trial);
  trial.geometry = Geometry::rectangle(1, 4, Domain::range(-1, 2));
  expect_rule(name, holds, trial);
}

// Written clues, for what a random one seldom meets.
void expect_on(const Geometry& geometry, std::initializer_list<const char*> clues, const Predicate& holds) {
  for (const char* clue : clues) {
    Puzzle puzzle = read_puzzle(clue, "");
    puzzle.geometry = geometry;
    expect_clue(puzzle, holds);
  }
}

Geometry raw_strip(int length, int low, int high) { return Geometry::rectangle(1, length, Domain::range(low, high)); }

Trial with_setting(int low, int high) {
  return {.adjust = [=](Clue& clue, Random& random) { clue.arguments[0] = between(random, low, high); }};
}

int setting_or(const Case& c, int otherwise) { return c.has() ? c.number() : otherwise; }

Ints in_order(Ints values) {
  std::ranges::sort(values);
  return values;
}

int least_step(const Ints& values) {
  int least = 99;
  for (std::size_t i = 1; i < values.size(); ++i) least = std::min(least, std::abs(values[i] - values[i - 1]));
  return least;
}

Ints without_ends(const Ints& values) { return {values.begin() + 1, values.end() - 1}; }

TEST(Rule, SlowThermo) {
  expect_line("slow-thermo", [](const Case& c) { return std::ranges::is_sorted(c.values); });
}
TEST(Rule, Whisper) {
  expect_line(
      "whisper", [](const Case& c) { return least_step(c.values) >= c.number(); }, with_setting(0, 3));
  expect_on(raw_strip(2, 1, 9), {"whisper r1c1 r1c2"}, [](const Case& c) { return least_step(c.values) >= 5; });
  expect_on(raw_strip(2, 1, 6), {"whisper r1c1 r1c2"}, [](const Case& c) { return least_step(c.values) >= 3; });
}
TEST(Rule, Between) {
  const auto lies_between = [](const Case& c) {
    return std::ranges::all_of(without_ends(c.values),
                               [&](int v) { return (v - c.values.front()) * (v - c.values.back()) < 0; });
  };
  expect_line("between", lies_between);
  expect_on(raw_strip(2, 1, 3), {"between r1c1 r1c2"}, lies_between);
}
TEST(Rule, Lockout) {
  const auto locks_out = [](const Case& c) {
    const int a = c.values.front();
    const int b = c.values.back();
    return a != b && std::abs(a - b) >= setting_or(c, 4) &&
           std::ranges::all_of(without_ends(c.values), [&](int v) { return (v - a) * (v - b) > 0; });
  };
  expect_line("lockout", locks_out, with_setting(0, 2));
  expect_on(raw_strip(3, 1, 7), {"lockout r1c1-r1c3"}, locks_out);
}
TEST(Rule, Palindrome) {
  expect_line("palindrome", [](const Case& c) { return c.values == Ints(c.values.rbegin(), c.values.rend()); });
}

TEST(Rule, Renban) {
  const auto consecutive = [](const Case& c) {
    Ints run(c.values.size());
    std::iota(run.begin(), run.end(), std::ranges::min(c.values));
    return in_order(c.values) == run;
  };
  expect_line("renban", consecutive);
  expect_on(Geometry::rectangle(1, 3, {1, 2, 4, 5, 6, 8}), {"renban r1c1-r1c3"}, consecutive);
}
TEST(Rule, Nabner) {
  const auto spaced = [](const Case& c) { return least_step(in_order(c.values)) >= 2; };
  expect_line("nabner", spaced);
  expect_on(Geometry::rectangle(1, 3, {1, 2, 4, 5, 6, 8}), {"nabner r1c1-r1c3"}, spaced);
}

// No two values fewer than `reach` cells apart are alike.
template <class Alike>
bool unlike_within(const Ints& values, int reach, Alike alike) {
  for (int i = 0; i < std::ssize(values); ++i) {
    for (int j = std::max(0, i - reach + 1); j < i; ++j) {
      if (alike(values[i], values[j])) return false;
    }
  }
  return true;
}

TEST(Rule, Modular) {
  const auto rotates = [](const Case& c) {
    const int modulus = setting_or(c, 3);
    return unlike_within(c.values, modulus, [&](int a, int b) { return (a - b) % modulus == 0; });
  };
  expect_line("modular", rotates, with_setting(1, 4));
  expect_on(raw_strip(4, -1, 2), {"modular r1c1-r1c4"}, rotates);
}
TEST(Rule, Entropic) {
  const auto in_thirds_of = [](int third) {
    return [=](const Case& c) {
      const auto third_of = [&](int value) { return std::max(value - 1, 0) / third; };  // an order of 0 is low
      return unlike_within(c.values, 3, [&](int a, int b) { return third_of(a) == third_of(b); });
    };
  };
  expect_rule("entropic", in_thirds_of(1), {.geometry = boxless(3, 3, 3), .most_cells = 5});
  expect_on(raw_strip(3, 1, 9), {"entropic r1c1-r1c3"}, in_thirds_of(3));
  expect_on(boxless(1, 4, 6), {"entropic r1c1-r1c4"}, in_thirds_of(2));
}

TEST(Rule, RegionSum) {
  const auto equal_visits = [](const Case& c) {
    const auto box = [&](std::size_t i) { return (c.cells[i].row - 1) / 2 * 2 + (c.cells[i].column - 1) / 2; };
    Ints sums;
    for (std::size_t i = 0; i < c.cells.size(); ++i) {
      if (i == 0 || box(i) != box(i - 1)) sums.push_back(0);
      sums.back() += c.values[i];
    }
    return count_of(sums, sums[0]) == std::ssize(sums);
  };
  expect_rule("region-sum", equal_visits, {.clues_per_layer = 1});
  expect_on(Geometry::standard(4), {"region-sum r1c1 r1c2 r1c3 r2c3 r2c2"}, equal_visits);
}
TEST(Rule, Zipper) {
  const auto zips = [](const Case& c) {
    std::set<int> sums;
    for (std::size_t i = 0; i < c.values.size(); ++i) {
      const std::size_t j = c.values.size() - 1 - i;
      sums.insert(i == j ? c.values[i] : c.values[i] + c.values[j]);
    }
    return sums.size() == 1;
  };
  expect_line("zipper", zips, {.most_cells = 5});
}

bool cuts_into(const Ints& values, int total) {
  int open = 0;
  for (auto next = values.begin(); next != values.end(); ++next) {
    open += *next;
    if (open == total && cuts_into({next + 1, values.end()}, total)) return true;
  }
  return open == 0;
}

TEST(Rule, SumLine) {
  const auto cuts = [](const Case& c) { return cuts_into(c.values, c.number()); };
  expect_line("sum-line", cuts, with_setting(1, 6));
  expect_on(raw_strip(4, 0, 3), {"sum-line 3 r1c1-r1c4"}, cuts);
  expect_on(raw_strip(4, -2, 1), {"sum-line 1 r1c1-r1c4"}, cuts);
}
TEST(Rule, SumLoop) {
  const auto cuts = [](const Case& c) {
    Ints turned = c.values;
    return sum_of(turned) > 0 && std::ranges::any_of(c.values, [&](int) {
             std::rotate(turned.begin(), turned.begin() + 1, turned.end());
             return cuts_into(turned, c.number());
           });
  };
  expect_rule("sum-loop", cuts, {.clues_per_layer = 1, .adjust = with_setting(1, 6).adjust});
  expect_on(raw_strip(4, 0, 3), {"sum-loop 3 r1c1-r1c4"}, cuts);
  expect_on(raw_strip(4, -1, 2), {"sum-loop 1 r1c1-r1c4", "sum-loop 2 r1c1-r1c4"}, cuts);
}

TEST(Rule, DoubleArrow) {
  expect_line("double-arrow",
              [](const Case& c) { return 2 * (c.values.front() + c.values.back()) == sum_of(c.values); });
}
TEST(Rule, PillArrow) {
  const auto adds_to_pill = [](const Case& c) {
    int pill = 0;
    for (std::size_t i = 0; i < c.clue.groups[0].size(); ++i) {
      if (i > 0 && (c.values[i] < 0 || c.values[i] > 9)) return false;
      pill = 10 * pill + c.values[i];
    }
    return std::all_of(c.clue.groups.begin() + 1, c.clue.groups.end(), [&](const Cells& arrow) {
      return std::accumulate(arrow.begin(), arrow.end(), 0, [&](int sum, Cell cell) { return sum + c.value(cell); }) ==
             pill;
    });
  };
  expect_rule("pill-arrow", adds_to_pill, {.clues_per_layer = 1, .most_cells = 2});
  expect_on(Geometry::standard(4), {"pill-arrow r1c2 r1c1 / r2c2-r4c4 r4c1"}, adds_to_pill);
  expect_on(Geometry::rectangle(1, 4, {0, 1, 9, 10}), {"pill-arrow r1c1 r1c2 / r1c3 r1c4"}, adds_to_pill);
}

TEST(Rule, WhiteDot) {
  const auto differs = [](const Case& c) { return least_step(c.values) == setting_or(c, 1); };
  expect_line("white-dot", differs, with_setting(0, 3));
  expect_on(raw_strip(2, 0, 9), {"white-dot r1c1 r1c2"}, differs);
}
TEST(Rule, BlackDot) {
  const auto multiplies = [](const Case& c) {
    return c.values[0] * setting_or(c, 2) == c.values[1] || c.values[1] * setting_or(c, 2) == c.values[0];
  };
  expect_line("black-dot", multiplies, with_setting(1, 3));
  expect_on(raw_strip(2, 0, 9), {"black-dot r1c1 r1c2"}, multiplies);
}
TEST(Rule, X) {
  expect_rule("x", [](const Case& c) { return sum_of(c.values) == 10; }, {.geometry = raw_strip(2, 0, 10)});
}
TEST(Rule, V) {
  expect_rule("v", [](const Case& c) { return sum_of(c.values) == 5; }, {.clues_per_layer = 1});
}
TEST(Rule, GreaterThan) {
  expect_line("greater-than", [](const Case& c) { return c.values[0] > c.values[1]; });
}

// On a 2x2 grid whose top border is marked. A mark on another layer, or of the other kind, exempts nothing.
void expect_other_borders(const std::string& text, bool (*plain)(int, int)) {
  Puzzle puzzle = read_puzzle(text, "");
  puzzle.geometry = Geometry::rectangle(2, 2, {1, 2, 4, 6});
  expect_first_clue(puzzle, [&](const Case& c) {
    const Ints& d = c.grid.digits;
    return plain(d[0], d[2]) && plain(d[1], d[3]) && plain(d[2], d[3]);
  });
}

TEST(Rule, AllKropkiGiven) {
  expect_other_borders("all-kropki-given\nblack-dot r1c2 r1c1\nv r1c1 r2c1\nwhite-dot r2c1 r2c2 on row-cycle",
                       [](int a, int b) { return a != b + 1 && b != a + 1 && a != 2 * b && b != 2 * a; });
}
TEST(Rule, AllXvGiven) {
  expect_other_borders("all-xv-given\nx r1c1 r1c2\nwhite-dot r1c1 r2c1", [](int a, int b) { return (a + b) % 5 != 0; });
}

bool is_sandwich(const Case& c) {
  const auto [low, high] = std::ranges::minmax_element(c.values);
  return c.values.size() > 1 && all_differ(c.values) &&
         c.is_total(std::accumulate(std::min(low, high) + 1, std::max(low, high), 0));
}

Trial with_totals(int low, int high) {
  return {.adjust = [=](Clue& clue, Random& random) {
    clue.arguments[0] = Domain{between(random, low, high), between(random, low, high)};
  }};
}

TEST(Rule, Sandwich) {
  expect_line("sandwich", is_sandwich, with_totals(0, 5));
  expect_on(Geometry::standard(4), {"sandwich 0 r1c1 right"}, is_sandwich);
}
TEST(Rule, Lunchbox) {
  expect_line("lunchbox", is_sandwich, with_totals(0, 5));
  expect_on(boxless(1, 4, 6), {"lunchbox 5 r1c1-r1c4"}, is_sandwich);
  expect_on(raw_strip(4, -3, 0), {"lunchbox -1 r1c1-r1c4", "lunchbox -3 r1c1-r1c4"}, is_sandwich);
}

bool first_names_a_cell(const Case& c) { return c.values[0] >= 1 && c.values[0] <= std::ssize(c.values); }

TEST(Rule, XSum) {
  const auto adds = [](const Case& c) {
    return first_names_a_cell(c) && c.is_total(sum_of({c.values.begin(), c.values.begin() + c.values[0]}));
  };
  expect_line("x-sum", adds, with_totals(0, 10));
}
TEST(Rule, NumberedRoom) {
  const auto finds = [](const Case& c) { return first_names_a_cell(c) && c.is_total(c.values[c.values[0] - 1]); };
  expect_line("numbered-room", finds, with_totals(0, 4));
}
TEST(Rule, Skyscraper) {
  const auto shows = [](const Case& c) {
    std::set<int> skyline{0};
    for (const int height : c.values) skyline.insert(std::max(height, *skyline.rbegin()));
    return c.is_total(static_cast<int>(skyline.size()) - 1);
  };
  expect_line("skyscraper", shows, with_totals(0, 4));
}
TEST(Rule, HiddenSkyscraper) {
  const auto hides = [](const Case& c) {
    for (auto next = c.values.begin() + 1; next != c.values.end(); ++next) {
      if (*next <= *std::max_element(c.values.begin(), next)) return c.is_total(*next);
    }
    return false;
  };
  expect_line("hidden-skyscraper", hides, with_totals(-1, 3));
}

}  // namespace
}  // namespace satoku::brute
