// Logic, comparisons, arithmetic and tables against brute force.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "harness.hpp"

namespace satoku {
namespace {

using X = const Terms&;
using V = const Ints&;

// Over random domains with negative values, holes and single values.
void expect_random_statement(int variables, const Builder& build, const Predicate& holds) {
  for_seeds(4, [&](Dice& dice) { expect_statement({dice.domains(variables, -2, 3, 4)}, build, holds); });
}

void expect_random_term(int variables, const std::function<Term(X)>& build, const std::function<int(V)>& value) {
  for_seeds(4, [&](Dice& dice) { expect_term({dice.domains(variables, -3, 4, 4)}, build, value); });
}

TEST(Logic, Connectives) {
  expect_random_statement(
      2, [](X x) { return x[0] > 0 && !(x[1] > 0); }, [](V v) { return v[0] > 0 && v[1] <= 0; });
  expect_random_statement(
      2, [](X x) { return x[0] > 0 || x[1] > 0; }, [](V v) { return v[0] > 0 || v[1] > 0; });
  expect_random_statement(
      2, [](X x) { return implies(x[0] > 0, x[1] > 0); }, [](V v) { return v[0] <= 0 || v[1] > 0; });
  expect_random_statement(
      2, [](X x) { return iff(x[0] > 0, x[1] > 0); }, [](V v) { return (v[0] > 0) == (v[1] > 0); });
}

TEST(Logic, ListsWithConstantsAndRepeats) {
  expect_random_statement(
      3,
      [](X x) {
        return all_of({x[0] < x[1], true, x[2] != 0, x[0]<x[1], x[1]> 0});
      },
      [](V v) { return v[0] < v[1] && v[2] != 0 && v[1] > 0; });
  expect_random_statement(
      3,
      [](X x) {
        return any_of({x[0] == x[1], false, x[2] == 0, !distinct(x)});
      },
      [](V v) { return v[2] == 0 || !no_repeats(v); });
  expect_statement(
      {{{0, 1}}}, [](X) { return all_of({}); }, [](V) { return true; });
  expect_statement(
      {{{0, 1}}}, [](X) { return any_of({}); }, [](V) { return false; });
  expect_statement(
      {{{0, 1}}}, [](X x) { return x[0] == 0 && x[0] == 1; }, [](V) { return false; });
}

TEST(Comparison, EveryOperatorBetweenWeightedSums) {
  for_seeds(48, [](Dice& dice) {
    const Ints w = dice.rolls(3, -2, 2);
    const int k = dice.roll(-2, 2);
    const int which = dice.roll(0, 5);
    const auto build = [&](X x) {
      const Term a = w[0] * x[0] + k;
      const Term b = w[1] * x[1] + w[2] * x[2];
      return Exprs{a == b, a != b, a <= b, (a < b), a >= b, (a > b)}[which];
    };
    expect_statement({dice.domains(3, -3, 3, 3)}, build, [&](V v) -> bool {
      const int a = w[0] * v[0] + k;
      const int b = w[1] * v[1] + w[2] * v[2];
      return std::vector<bool>{a == b, a != b, a <= b, (a < b), a >= b, (a > b)}[which];
    });
  });
}

TEST(Comparison, TwoVariablesAndAnOffset) {
  for (const int k : {-1, 0, 2}) {
    expect_random_statement(
        2, [&](X x) { return x[0] + k == x[1]; }, [&](V v) { return v[0] + k == v[1]; });
    expect_random_statement(
        2, [&](X x) { return x[1] + k <= x[0]; }, [&](V v) { return v[1] + k <= v[0]; });
  }
  expect_random_statement(
      1, [](X x) { return x[0] < x[0]; }, [](V) { return false; });
}

TEST(Comparison, Membership) {
  for_seeds(10, [](Dice& dice) {
    const Domain set = dice.domain(-5, 5, 6);
    expect_statement(
        {dice.domains(1, -5, 5, 9)}, [&](X x) { return member(x[0], set); }, [&](V v) { return set.contains(v[0]); });
    expect_statement(
        {dice.domains(3, -3, 3, 3)}, [&](X x) { return member(1 - x[0] + x[1] - x[2], set); },
        [&](V v) { return set.contains(1 - v[0] + v[1] - v[2]); });
  });
}

TEST(Arithmetic, WeightedSumsWithRepeatedTerms) {
  for_seeds(12, [](Dice& dice) {
    const Ints w = dice.rolls(6, -3, 3);
    expect_term(
        {dice.domains(4, -3, 4, 3)},
        [&](X x) {
          return weighted_sum({x[0], x[1], x[2], x[3], x[0], 2}, w, -1);
        },
        [&](V v) { return (w[0] + w[4]) * v[0] + w[1] * v[1] + w[2] * v[2] + w[3] * v[3] + 2 * w[5] - 1; });
  });
}

TEST(Arithmetic, SumsAndDifferences) {
  expect_random_term(
      3, [](X x) { return sum(x); }, total_of);
  expect_random_term(
      2, [](X x) { return x[0] - x[1]; }, [](V v) { return v[0] - v[1]; });
  expect_random_term(
      2, [](X x) { return -x[0] + x[1] - x[1] + sum({}); }, [](V v) { return -v[0]; });
}

TEST(Arithmetic, Products) {
  expect_random_term(
      3, [](X x) { return x[0] * x[1] * x[2]; }, [](V v) { return v[0] * v[1] * v[2]; });
  expect_random_term(
      2, [](X x) { return x[0] * x[0] + x[1] * -2; }, [](V v) { return v[0] * v[0] - 2 * v[1]; });
}

TEST(Arithmetic, Extremes) {
  expect_random_term(
      3, [](X x) { return maximum(x); }, [](V v) { return std::ranges::max(v); });
  expect_random_term(
      2,
      [](X x) {
        return minimum({x[0], 1, x[1], x[0]});
      },
      [](V v) {
        return std::min({v[0], v[1], 1});
      });
  expect_random_term(
      3,
      [](X x) {
        return maximum({x[0] + x[1], x[2]});
      },
      [](V v) { return std::max(v[0] + v[1], v[2]); });
}

TEST(Arithmetic, ValuesNearTheLimit) {
  const Domain far{-150'000'000, -1, 150'000'000};
  expect_term(
      {{far, far, far}}, [](X x) { return x[0] - x[1] + x[2]; }, [](V v) { return v[0] - v[1] + v[2]; });
}

TEST(Counting, CountAndContains) {
  expect_random_term(
      3,
      [](X x) {
        return count({x[0] > 0, true, distinct(x), x[1]<x[2], x[0]> 0});
      },
      [](V v) { return (v[0] > 0 ? 3 : 1) + (no_repeats(v) ? 1 : 0) + (v[1] < v[2] ? 1 : 0); });
  expect_random_term(
      3, [](X x) { return count(x, x[0]); }, [](V v) { return static_cast<int>(std::ranges::count(v, v[0])); });
  expect_random_statement(
      3,
      [](X x) {
        return contains({x[0], 1, x[1]}, x[2]);
      },
      [](V v) { return v[2] == v[0] || v[2] == 1 || v[2] == v[1]; });
  expect_term(
      {Domainlist(7, {0, 1})}, [](X x) { return count(x, 1); }, total_of);
}

TEST(Tables, Functions) {
  const auto size = [](int a) { return std::abs(a); };
  const auto mix = [](int a, int b) { return (a * a + 2 * b) % 3; };
  expect_random_term(
      2, [&](X x) { return tabulate(x[0] - x[1], size); }, [&](V v) { return size(v[0] - v[1]); });
  expect_random_term(
      2, [&](X x) { return tabulate(tabulate(x[0], x[1], mix), size); }, [&](V v) { return size(mix(v[0], v[1])); });
  expect_random_term(
      1, [&](X x) { return tabulate(x[0], x[0], mix) + tabulate(2, x[0], mix) + tabulate(x[0], 1, mix); },
      [&](V v) { return mix(v[0], v[0]) + mix(2, v[0]) + mix(v[0], 1); });
}

TEST(Tables, APermutationOfTheDomainIsNoIdentity) {
  const auto next = [](int a) { return (a + 1) % 3; };
  expect_term(
      {{{0, 1, 2}}}, [&](X x) { return tabulate(x[0], next); }, [&](V v) { return next(v[0]); });
}

TEST(Tables, RandomRelations) {
  for_seeds(16, [](Dice& dice) {
    const Ints table = dice.rolls(36, 0, dice.roll(1, 3));
    const auto related = [&](int a, int b) { return table[6 * (a + 2) + b + 2] != 0; };
    expect_statement(
        {dice.domains(2, -2, 3, 6)}, [&](X x) { return relation(x[0], x[1], related); },
        [&](V v) { return related(v[0], v[1]); });
  });
}

// Past 1024 pairs, presolve and the encoder both change method. Past 16 values, so does at-most-one.
Space wide_pair() { return {{Domain::range(-16, 16), Domain::range(-5, 27) - Domain{3}}}; }

TEST(WideDomains, Sum) {
  expect_statement(
      wide_pair(),
      [](X x) {
        return member(x[0] - 2 * x[1], {-7, 0, 1, 9});
      },
      [](V v) {
        return Domain{-7, 0, 1, 9}.contains(v[0] - 2 * v[1]);
      });
}

TEST(WideDomains, Equality) {
  expect_statement(
      wide_pair(), [](X x) { return x[0] + 20 == x[1]; }, [](V v) { return v[0] + 20 == v[1]; });
}

// The plain profile goes through the values of the narrower side, and here neither is.
TEST(WideDomains, EqualityOfEqualWidths) {
  for (const int width : {32, 33}) {
    expect_solutions({{Domainlist(2, Domain::range(1, width))},
                      [](Model& model, X x) { model.require(x[0] + 1 == x[1]); },
                      [](V v) { return v[0] + 1 == v[1]; }});
  }
}

TEST(WideDomains, ComparisonsOverSeveralWords) {
  for_seeds(4, [](Dice& dice) {
    const auto scattered = [&](int values) { return Domain(dice.rolls(values, -60, 60)); };
    const Space space{{scattered(110), scattered(dice.one_in(2) ? 110 : 5)}};
    const int k = dice.roll(-3, 3);
    const bool is_order = dice.one_in(3);
    expect_statement(
        space, [&](X x) { return is_order ? x[0] + k + 80 <= x[1] : x[0] + k == x[1]; },
        [&](V v) { return is_order ? v[0] + k + 80 <= v[1] : v[0] + k == v[1]; });
  });
}

TEST(WideDomains, Inequality) {
  expect_statement(
      wide_pair(), [](X x) { return x[1] + 9 < x[0]; }, [](V v) { return v[1] + 9 < v[0]; });
}

TEST(WideDomains, Product) {
  expect_statement(
      wide_pair(), [](X x) { return x[0] * x[1] == 12; }, [](V v) { return v[0] * v[1] == 12; });
}

}  // namespace
}  // namespace satoku
