// The founding rules, each stated again on plain numbers.
#include <gtest/gtest.h>

#include <algorithm>

#include "formats/read.hpp"
#include "harness.hpp"

namespace satoku::brute {
namespace {

bool counts_as_said(const std::string& pairs, const Ints& values) {
  for (std::size_t i = 0; i < pairs.size(); i += 2) {
    if (count_of(values, pairs[i + 1] - '0') != pairs[i] - '0') return false;
  }
  return true;
}

bool is_cage(const Case& c) { return all_differ(c.values) && (!c.has() || c.is_total(sum_of(c.values))); }
bool is_sum(const Case& c) { return c.is_total(sum_of(c.values)); }
bool is_thermo(const Case& c) { return std::ranges::is_sorted(c.values) && all_differ(c.values); }
bool is_cycle_killer(const Case& c) { return is_sum(c) && sum_of(c.values) == sum_of(c.on("row-cycle")); }
bool is_shaded(const Case& c) { return c.values == c.on("row-cycle"); }

TEST(Harness, KnowsHowManyGridsThereAre) {
  EXPECT_EQ(all_grids(Geometry::standard(4)).size(), 288U);
  EXPECT_EQ(all_grids(boxless(4, 4, 4)).size(), 576U);
}

TEST(Rule, Given) {
  const auto is_given = [](const Case& c) { return c.is_total(c.values[0]); };
  expect_rule("given", is_given);
  expect_clue(read_puzzle("size: 1\ndigits: 0..2\ngiven r1c1=0|2", ""), is_given);
}
TEST(Rule, Cage) { expect_rule("cage", is_cage); }
TEST(Rule, Sum) { expect_rule("sum", is_sum); }
TEST(Rule, LittleKiller) { expect_rule("little-killer", is_sum); }
TEST(Rule, Thermo) { expect_rule("thermo", is_thermo); }
TEST(Rule, Arrow) {
  expect_rule("arrow", [](const Case& c) { return 2 * c.values[0] == sum_of(c.values); });
}
TEST(Rule, LookAndSay) {
  expect_rule("look-and-say", [](const Case& c) { return counts_as_said(c.text(), c.values); });
}
TEST(Rule, PsychoLookAndSay) {
  expect_rule("psycho-look-and-say",
              [](const Case& c) { return all_differ(c.values) && counts_as_said(c.text(), c.on("psycho")); });
}
TEST(Rule, CycleKiller) { expect_rule("cycle-killer", is_cycle_killer); }
TEST(Rule, CycleShaded) { expect_rule("cycle-shaded", is_shaded); }

// Digits that name no column make walks that never return.
TEST(Rule, CageWithMoreDigitsThanCells) { expect_rule("cage", is_cage, {.geometry = boxless(2, 2, 5)}); }
TEST(Rule, SumWithoutHouses) {
  expect_rule("sum", is_sum, {.geometry = Geometry::rectangle(2, 2, Domain::range(0, 3))});
}

TEST(Rule, CycleKillerSumsMakeTheSameChoice) {
  expect_clue(read_puzzle("size: 4\ncycle-killer 3..6 r1c3 down-right", ""), is_cycle_killer);
}

TEST(Rule, ImpossibleCluesAreFalseAndNoError) {
  for (const std::string clue :
       {"given r1c1=5", "cage 99 r1c1 r1c2", "cage r1c1-r1c4 r2c1", "sum -1 r1c1", "thermo r1c1 r1c2 r1c1",
        "look-and-say 31 r1c1 r2c3", "psycho-look-and-say 19 r1c1", "cycle-killer 0 r1c1 down-right"}) {
    expect_clue(read_puzzle("size: 4\n" + clue, ""), [](const Case&) { return false; });
  }
}

}  // namespace
}  // namespace satoku::brute
