// An edit changes the clues that it names, and not another character of the text.
#include "app/edit.hpp"

#include <gmock/gmock.h>

#include <map>
#include <random>

#include "rules/registry.hpp"

namespace satoku::app {
namespace {

Manuscript manuscript(const std::string& text) { return {{"p", text}, {}}; }

std::string after_giving(const std::string& text, const Cells& cells, std::optional<int> digit) {
  Manuscript edited = manuscript(text);
  edited.give(cells, digit);
  return edited.text();
}

TEST(Edit, ANewClueJoinsThoseOfItsRule) {
  Manuscript edited = manuscript("size: 4\nodd r1c1  # é\n\nthermo r2c1 r2c2");
  EXPECT_EQ(edited.add("odd r4c4"), 3);
  EXPECT_EQ(edited.add("even r3c3"), 6);
  EXPECT_EQ(edited.text(), "size: 4\nodd r1c1  # é\nodd r4c4\n\nthermo r2c1 r2c2\neven r3c3\n");
}

TEST(Edit, EveryClueOfOneLineIsReplacedWhole) {
  for (const auto& rule : all_rules()) {
    if (rule->assigns || rule->shape == Shape::prefix || rule->example.find('\n') != std::string::npos) continue;
    Manuscript edited = manuscript(" " + rule->example + "\t# é\n");
    edited.replace(0, "odd r1c1");
    EXPECT_EQ(edited.text(), " odd r1c1\t# é\n") << rule->name;
  }
  Manuscript own = manuscript("define f(c) = c > 1\nf r1c1 on row-cycle # a\n");
  own.replace(0, "f r2c2");
  EXPECT_EQ(own.text(), "define f(c) = c > 1\nf r2c2 # a\n");
}

TEST(Edit, AFailureChangesNothing) {
  const std::string text = "size: 4\nboxes: none\ninclude doublers\ngiven r1c1=1\n";
  Manuscript edited = manuscript(text);
  EXPECT_THROW(edited.add("cage r9c9"), InputError);
  EXPECT_THROW(edited.add("region-sum r1c1 r1c2"), InputError);  // only once it is built
  EXPECT_THROW(edited.add("odd r1c1\nodd r1c2"), InputError);
  EXPECT_THROW(edited.give({{1, 1}}, 5), InputError);
  for (std::size_t index = 0; index <= edited.puzzle().clues.size(); ++index)
    EXPECT_THROW(edited.replace(index, "nothing"), InputError);
  EXPECT_EQ(edited.text(), text);
  EXPECT_THROW(manuscript("not odd r1c1").replace(0, "odd r1c1"), InputError);
  EXPECT_THROW(manuscript(".Shape~4x4"), InputError);
}

TEST(Edit, AGivenGoesWhereTheOthersAre) {
  EXPECT_EQ(after_giving("size: 4", {{1, 2}}, 3), "size: 4\ngiven r1c2=3\n");
  EXPECT_EQ(after_giving("given r1c1=1 r1c2=2 # a\n", {{1, 1}}, 3), "given r1c2=2 r1c1=3 # a\n");
  EXPECT_EQ(after_giving("given r1c1=1 on psycho\n", {{1, 1}}, 3), "given r1c1=1 on psycho\ngiven r1c1=3\n");
  EXPECT_EQ(after_giving("1000000000000000\n", {{1, 2}, {4, 4}}, 3), "1300000000000003\n");
  EXPECT_EQ(after_giving("1200000000000000\n", {{1, 2}}, {}), "1000000000000000\n");
}

TEST(Edit, RandomGivensEndAsTheyWereTyped) {
  for (const char* start :
       {"size: 4\n", "1 . | . .\n. . | . .\n----+----\n. . | . .\n. . | . .\n", "1,,,\n,,2,\n,3,,\n,,,4\n",
        "size: 4\ndigits: 1..12\ngrid: 1...............\n", "size: 4\ngiven r1c1-r1c4=1|2\n"}) {
    std::mt19937 random(1);
    Manuscript edited = manuscript(start);
    const auto givens = [&] {
      std::multimap<Cell, Domain> all;
      for (const Clue& clue : edited.puzzle().clues)
        all.emplace(clue.groups[0][0], std::get<Domain>(clue.arguments[0]));
      return all;
    };
    for (int turn = 0; turn < 60; ++turn) {
      const Cell cell = edited.puzzle().geometry.cells()[random() % 16];
      const int digit = static_cast<int>(random() % (edited.puzzle().geometry.digits.size() + 1));
      auto wanted = givens();
      wanted.erase(cell);
      if (digit > 0) wanted.emplace(cell, Domain{digit});
      ASSERT_NO_THROW(edited.give({cell}, digit > 0 ? std::optional(digit) : std::nullopt))
          << edited.text() << to_string(cell);
      ASSERT_TRUE(givens() == wanted) << edited.text();
    }
  }
}

}  // namespace
}  // namespace satoku::app
