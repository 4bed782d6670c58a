#include <gtest/gtest.h>

#include <functional>
#include <numeric>

#include "formats/read.hpp"
#include "harness.hpp"
#include "puzzle/check.hpp"
#include "queries/solutions.hpp"

namespace satoku::brute {
namespace {

bool is_product_cage(const Case& c) {
  return c.is_total(std::reduce(c.values.begin(), c.values.end(), 1, std::multiplies<>()));
}

TEST(Rule, ProductCage) { expect_rule("product-cage", is_product_cage); }

TEST(Rule, ProductCageWithZeroAndNegativeValues) {
  for (const Domain& total : {Domain{0}, Domain{-4}, Domain{6}, Domain{-6, 0, 9}, Domain::range(-2, 4)}) {
    Puzzle puzzle = read_puzzle("product-cage 1 r1c1 r1c2 r1c3", "");
    puzzle.geometry = Geometry::rectangle(1, 3, Domain::range(-2, 3));
    puzzle.clues[0].arguments = {total};
    expect_clue(puzzle, is_product_cage);
  }
}

TEST(Rule, ProductCageInExpressions) {
  const auto solutions = [](const std::string& statement) {
    Job job;
    return count_solutions(read_puzzle("size: 4\nrequire " + statement, ""), job).solutions;
  };
  EXPECT_EQ(solutions("product_cage(r3c3, [r1c1, r2c3])"), solutions("r3c3 == r1c1 * r2c3"));
  EXPECT_EQ(solutions("not product_cage(4, [r1c1, r2c3])"), solutions("r1c1 * r2c3 != 4"));
  EXPECT_EQ(solutions("r4c4 == 1 or product_cage(3, [r1c1, r2c3])"), solutions("r4c4 == 1 or r1c1 * r2c3 == 3"));
}

// 9 to the 18th fits no int, and only the divisors of the total are ever built.
TEST(Rule, ProductCageOfManyCells) {
  Job job;
  EXPECT_EQ(solve(read_puzzle("product-cage 362880 r1c1-r1c9", ""), job).verdict, Verdict::solved);
  EXPECT_EQ(solve(read_puzzle("product-cage 362881 r1c1-r1c9 r2c1-r2c9", ""), job).verdict, Verdict::none);
}

TEST(Findings, ProductCage) {
  EXPECT_EQ(check(read_puzzle("size: 2\nproduct-cage 3 r1c1 r1c2", ""), {1, 2, 2, 1}).at(0).finding,
            "digits 1*2 do not make 3");
}

}  // namespace
}  // namespace satoku::brute
