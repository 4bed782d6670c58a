// Random expressions of the rule language: the solver's count against plain evaluation on all 288 4x4 grids.
// Each expression is made twice at once, as text and as a function of a grid, so the two share only the random choices.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <optional>
#include <random>
#include <set>

#include "formats/read.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"

namespace satoku {
namespace {

using Digits = std::array<int, 16>;
using Number = std::optional<int>;  // nothing: an index out of range, or a division by zero
using Numbers = std::vector<int>;

template <class Value>
struct Sample {
  std::string text;
  std::function<Value(const Digits&)> on;
};

void complete(Digits& grid, int cell, std::vector<Digits>& grids) {
  if (cell == 16) return grids.push_back(grid);
  for (grid[cell] = 1; grid[cell] <= 4; ++grid[cell]) {
    bool clash = false;
    for (int other = 0; other < cell; ++other) {
      const bool same_box = other / 8 == cell / 8 && other % 4 / 2 == cell % 4 / 2;
      clash = clash || (grid[other] == grid[cell] && (other / 4 == cell / 4 || other % 4 == cell % 4 || same_box));
    }
    if (!clash) complete(grid, cell + 1, grids);
  }
}

class Sampler {
 public:
  explicit Sampler(unsigned seed) : random_(seed) {}

  Sample<bool> truth(int depth) {
    switch (depth <= 0 ? 0 : below(9)) {
      case 1:
        return unary<bool>("(not {})", truth(depth - 1), std::logical_not<>());
      case 2:
        return connective("({} and {})", depth, std::logical_and<>());
      case 3:
        return connective("({} or {})", depth, std::logical_or<>());
      case 4:
        return connective("({} -> {})", depth, [](bool a, bool b) { return !a || b; });
      case 5:
        return unary<bool>("distinct({})", list(), [](const Numbers& v) { return kinds(v) == std::ssize(v); });
      case 6: {
        const auto first = list();
        return below(2) == 0 ? binary<bool>("({} < {})", first, list(), std::less<>())
                             : binary<bool>("({} == {})", first, list(), std::equal_to<>());
      }
      default:
        return comparison(depth);
    }
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  static int kinds(const Numbers& v) { return static_cast<int>(std::set(v.begin(), v.end()).size()); }
  static int quotient(int a, int b) { return static_cast<int>(std::floor(1.0 * a / b)); }

  template <class Result, class A, class Function>
  static Sample<Result> unary(const char* form, Sample<A> a, Function f) {
    return {fmt::format(fmt::runtime(form), a.text), [=](const Digits& g) -> Result { return f(a.on(g)); }};
  }

  template <class Result, class A, class B, class Function>
  static Sample<Result> binary(const char* form, Sample<A> a, Sample<B> b, Function f) {
    return {fmt::format(fmt::runtime(form), a.text, b.text),
            [=](const Digits& g) -> Result { return f(a.on(g), b.on(g)); }};
  }

  Sample<bool> connective(const char* form, int depth, const std::function<bool(bool, bool)>& f) {
    const auto first = truth(depth - 1);
    return binary<bool>(form, first, truth(depth - 1), f);
  }

  Sample<bool> comparison(int depth) {
    static const std::vector<std::pair<const char*, std::function<bool(int, int)>>> comparisons{
        {"({} == {})", std::equal_to<>()}, {"({} != {})", std::not_equal_to<>()},
        {"({} < {})", std::less<>()},      {"({} <= {})", std::less_equal<>()},
        {"({} > {})", std::greater<>()},   {"({} >= {})", std::greater_equal<>()}};
    const auto& chosen = comparisons[below(6)];
    const auto first = number(depth - 1);
    return binary<bool>(chosen.first, first, number(depth - 1),
                        [&chosen](Number a, Number b) { return a && b && chosen.second(*a, *b); });
  }

  Sample<Number> arithmetic(const char* form, int depth, const std::function<Number(int, int)>& f) {
    const auto first = number(depth - 1);
    return binary<Number>(form, first, number(depth - 1),
                          [=](Number a, Number b) { return a && b ? f(*a, *b) : Number(); });
  }

  Sample<Number> number(int depth) {
    switch (depth <= 0 ? below(3) : below(17)) {
      case 0: {
        const int constant = below(8) - 2;
        return {constant > 0 ? fmt::format("({})", constant) : fmt::format("(0 + {})", constant),  // xs[0] is refused
                [=](const Digits&) { return constant; }};
      }
      case 3:
        return arithmetic("({} + {})", depth, std::plus<>());
      case 4:
        return arithmetic("({} - {})", depth, std::minus<>());
      case 5:
        return arithmetic("({} * {})", depth, std::multiplies<>());
      case 6:
        return arithmetic("({} / {})", depth, [](int a, int b) { return b == 0 ? Number() : quotient(a, b); });
      case 7:
        return arithmetic("({} mod {})", depth,
                          [](int a, int b) { return b == 0 ? Number() : a - b * quotient(a, b); });
      case 8:
        return arithmetic("max([{}, abs({})])", depth, [](int a, int b) { return std::max(a, std::abs(b)); });
      case 9:
        return arithmetic("min([{}, -{}])", depth, [](int a, int b) { return std::min(a, -b); });
      case 10:
        return choice(depth);
      case 11: {
        const auto items = list();
        return binary<Number>("{}[{}]", items, number(depth - 1), [](const Numbers& v, Number i) {
          return i && *i >= 1 && *i <= std::ssize(v) ? v[*i - 1] : Number();
        });
      }
      case 12:
        return unary<Number>("sum({})", list(), [](const Numbers& v) { return std::reduce(v.begin(), v.end()); });
      case 13:
        return unary<Number>("count_distinct({})", list(), kinds);
      case 14:
        return unary<Number>("count(x > 2 for x in {})", list(), [](const Numbers& v) {
          return static_cast<int>(std::ranges::count_if(v, [](int x) { return x > 2; }));
        });
      case 15:
        return unary<Number>("{}", truth(depth - 1), [](bool holds) { return holds ? 1 : 0; });
      default: {
        const int cell = below(16);
        return {name_of(cell), [=](const Digits& g) { return g[cell]; }};
      }
    }
  }

  Sample<Number> choice(int depth) {
    const auto condition = truth(depth - 1);
    const auto then = number(depth - 1);
    const auto otherwise = number(depth - 1);
    return {fmt::format("(if {} then {} else {})", condition.text, then.text, otherwise.text),
            [=](const Digits& g) { return condition.on(g) ? then.on(g) : otherwise.on(g); }};
  }

  // Some cells; half of the time, only those that differ from another cell.
  Sample<Numbers> list() {
    Numbers cells(2 + below(3));
    std::string names;
    for (int& cell : cells) names += (names.empty() ? "" : ", ") + name_of(cell = below(16));
    const bool filtered = below(2) == 0;
    const int other = below(16);
    return {filtered ? fmt::format("[c for c in [{}] if digit(c) != {}]", names, name_of(other)) : "[" + names + "]",
            [=](const Digits& g) {
              Numbers values;
              for (const int cell : cells) {
                if (!filtered || g[cell] != g[other]) values.push_back(g[cell]);
              }
              return values;
            }};
  }

  static std::string name_of(int cell) { return fmt::format("r{}c{}", cell / 4 + 1, cell % 4 + 1); }

  std::mt19937 random_;
};

TEST(Language, RandomExpressionsCountAsPlainEvaluationDoes) {
  std::vector<Digits> grids;
  Digits grid{};
  complete(grid, 0, grids);
  ASSERT_EQ(grids.size(), 288);

  constexpr unsigned seeds = 400;
  unsigned informative = 0;
  for (unsigned seed = 1; seed <= seeds; ++seed) {  // shallow ones first, so the first failure is a small one
    const Sample<bool> sample = Sampler(seed).truth(1 + static_cast<int>(4 * (seed - 1) / seeds));
    const auto expected = static_cast<std::uint64_t>(std::ranges::count_if(grids, sample.on));
    const Puzzle puzzle = read_puzzle("size: 4\nrequire " + sample.text, "");
    Job job;
    ASSERT_EQ(count_solutions(puzzle, job).solutions, expected) << "seed " << seed << ": " << sample.text;
    Search search(puzzle, job);
    std::uint64_t found = 0;
    for (; const auto solution = search.find(); ++found) search.exclude(*solution);
    ASSERT_EQ(found, expected) << "by the search, seed " << seed << ": " << sample.text;
    if (expected > 0 && expected < grids.size()) ++informative;
  }
  EXPECT_GT(informative, seeds / 2);
}

}  // namespace
}  // namespace satoku
