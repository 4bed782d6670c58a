// A relation may remove only what no filling has, and must know a full filling for what it is.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "steps/relations/kinds.hpp"

namespace satoku::steps {
namespace {

// By place, the values of the fillings that the statement and the houses allow.
Masks supported(const Rulebook& book, std::size_t source, const Ids& scope, const Masks& left) {
  Masks kept(scope.size());
  Assignment grid = each(book.board.model().variables(), [](const Variable& one) { return one.term.domain().max(); });
  Masks row;
  const std::function<void()> extend = [&] {
    const std::size_t place = row.size();
    if (place == scope.size()) {
      if (!Evaluator(book.board.model(), grid).holds(book.sources[source].holds)) return;
      std::ranges::transform(kept, row, kept.begin(), std::bit_or());
      return;
    }
    Mask free = left[place];
    for (std::size_t other = 0; other < place; ++other)
      free &= book.differ(scope[place], scope[other], source) ? ~row[other] : ~Mask{0};
    for (const std::size_t rank : Ranks{free}) {
      grid[book.vocabulary.terms[scope[place]].node().data[0]] = book.subjects[scope[place]].values[rank];
      row.push_back(bit(rank));
      extend();
      row.pop_back();
    }
  };
  extend();
  return kept;
}

class Narrowing : public testing::TestWithParam<const char*> {};

TEST_P(Narrowing, KeepsEveryFilling) {
  const Puzzle puzzle = read_puzzle(
      "size: 4\ndefine rule(cells) = let a = cells[1] in let b = cells[2] in let c = cells[3] in let d = cells[4] in " +
          std::string(GetParam()) + "\nrule r1c1 r1c2 r2c3 r3c2",
      "p");
  Rulebook book(puzzle, nullptr, {});
  const std::size_t source = book.sources.size() - 1;
  const std::vector<SharedRelation> parts = relations_of(book, source);
  const SharedRelation whole = every_of(parts, book);
  const SharedRelation table = table_of(parts, book, source);
  std::mt19937 dice(1);
  int narrowings = 0;
  for (int round = 0; round < 300; ++round) {
    for (const SharedRelation& relation : {whole, table}) {
      const Masks left = each(relation->scope,
                              [&](std::size_t) -> Mask { return round % 3 == 0 ? bit(dice() % 4) : dice() % 15 + 1; });
      const Masks kept = supported(book, source, relation->scope, left);
      for (const bool skims : {false, true}) {
        Masks narrowed = left;
        const bool holds = skims ? relation->skim(narrowed) : relation->narrow(narrowed);
        ASSERT_TRUE(holds || kept[0] == 0) << fmt::format("{}", fmt::join(left, " "));
        for (std::size_t place = 0; place < kept.size() && holds; ++place) ASSERT_EQ(kept[place] & ~narrowed[place], 0);
        narrowings += !holds || narrowed != left ? 1 : 0;
        EXPECT_TRUE(round % 3 != 0 || relation != table || holds == (kept[0] != 0));
      }
    }
  }
  EXPECT_GT(narrowings, 100);
}

INSTANTIATE_TEST_SUITE_P(
    Steps, Narrowing,
    testing::Values("a + b + 2 * c == 3 * d", "a + b + c + d in [7, 12]", "a * b > c + d", "abs(a - b) == abs(c - d)",
                    "max(a, b) < min(c + 1, d) or a == c", "count(x == 2 for x in cells) == 2",
                    "count(x in [1, 4] for x in cells) >= 3", "count(x == a for x in [b, c, d]) == 1",
                    "cage(10, cells) or count(x == 1 for x in cells) == 2", "a + b + c == 2 * d or a + b + d == 9",
                    "cells[a] + cells[d] == 5", "(if a > b then c else d) + a == 6", "(a + b + c + d) mod 3 == 0",
                    "(a < b) == (c < d) and a + d != 5", "count_distinct(cells) == 2", "renban([a, b, c]) and c < d",
                    "sum(x for x in cells if x > 2) == 7", "connected(x for x in [r1c1, r1c2, r2c2, r3c2] if x > 1)"));

}  // namespace
}  // namespace satoku::steps
