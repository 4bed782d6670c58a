// any-of, all-of and not, nested at random over clues on two layers.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "harness.hpp"

namespace satoku::brute {
namespace {

struct Claim {
  std::string text;
  std::function<bool(const Grid&)> holds;
};

// Some of these hold on every grid and some on none, and the builders fold those away.
Claim random_sum_claim(Random& random) {
  const Cells cells{{1, between(random, 1, 3)}, {2, between(random, 1, 3)}};
  const std::string layer = between(random, 0, 2) == 0 ? "row-cycle" : "digit";
  const int low = between(random, 1, 5);
  const int high = low + between(random, 0, 2);
  return {fmt::format("sum {}..{} {} {} on {}\n", low, high, to_string(cells[0]), to_string(cells[1]), layer),
          [=](const Grid& grid) { return Domain::range(low, high).contains(sum_of(grid.values(layer, cells))); }};
}

Claim random_claim(Random& random, const std::string& rule, int depth) {
  const std::vector<std::string> rules{"any-of", "all-of", "not"};
  std::vector<Claim> parts(rule == "not" ? 1 : between(random, 1, 3));
  std::string inner;
  for (Claim& part : parts) {
    const bool nests = depth > 0 && between(random, 0, 1) == 0;
    part = nests ? random_claim(random, rules[between(random, 0, 2)], depth - 1) : random_sum_claim(random);
    inner += part.text;
  }
  return {rule == "not" ? "not " + inner : rule + "\n" + inner + "end\n", [=](const Grid& grid) {
            const auto held = std::ranges::count_if(parts, [&](const Claim& part) { return part.holds(grid); });
            if (rule == "not") return held == 0;
            return rule == "any-of" ? held > 0 : held == std::ssize(parts);
          }};
}

void expect_connective(const std::string& rule) {
  Random random(static_cast<Random::result_type>(GTEST_FLAG_GET(random_seed)));
  for (int round = 0; round < 16; ++round) {
    const Claim claim = random_claim(random, rule, round % 3);
    expect_clue(read_puzzle("size: 2x3\ndigits: 1..2\nhouses: none\n" + claim.text, ""),
                [&](const Case& c) { return claim.holds(c.grid); });
  }
}

TEST(Rule, AnyOf) { expect_connective("any-of"); }
TEST(Rule, AllOf) { expect_connective("all-of"); }
TEST(Rule, Not) { expect_connective("not"); }

TEST(Rule, NotOfAnImpossibleClueAlwaysHolds) {
  expect_clue(read_puzzle("size: 3\nnot cage 99 r1c1 r1c2", ""), [](const Case&) { return true; });
}

}  // namespace
}  // namespace satoku::brute
