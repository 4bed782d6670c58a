// The two founding rule sets, written in the language, against the built-in ones on random clues.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <functional>
#include <random>
#include <string>

#include "rules/registry.hpp"
#include "solving.hpp"

namespace satoku::examples {
namespace {

class Dice {
 public:
  explicit Dice(int size) : size_(size), random_(static_cast<unsigned>(GTEST_FLAG_GET(random_seed))) {}

  int size() const { return size_; }

  // Not a std distribution, whose results differ between libraries.
  int roll(int low, int high) { return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1)); }

  // Each in another row.
  std::string cells(int count) {
    std::string text;
    for (int row = roll(1, size_ - count + 1); count > 0; --count)
      text += fmt::format(" r{}c{}", row++, roll(1, size_));
    return text;
  }

 private:
  int size_;
  std::mt19937 random_;
};

std::string cycle_clue(Dice& dice, int round) {
  const int length = dice.roll(2, dice.size());
  const int clued = dice.roll(2 * length, (dice.size() - 1) * length);
  if (round % 6 == 0) return fmt::format("cycle-killer {}|{} r1c{} down-left", clued, clued + 1, length);
  if (round % 3 == 0) return fmt::format("cycle-killer {} r1c{} down-left", clued, length);
  if (round % 3 == 1) return "cycle-shaded" + dice.cells(dice.roll(1, 2));
  constexpr std::array layers{"row-cycle", "column-cycle", "box-cycle"};
  return fmt::format("sum {}{} on {}", clued, dice.cells(length), layers.at(static_cast<std::size_t>(round / 3 % 3)));
}

std::string psycho_clue(Dice& dice, int round) {
  const std::string cells = dice.cells(dice.roll(2, 4));
  if (round % 3 == 0) return fmt::format("sum {}{} on psycho", dice.roll(4, 2 * dice.size()), cells);
  std::string clue = round % 3 == 1 ? "psycho-look-and-say " : "look-and-say ";
  for (int digit = dice.roll(1, dice.size()); digit <= dice.size(); digit += dice.roll(1, dice.size())) {
    clue += std::to_string(dice.roll(0, 2));
    clue += std::to_string(digit);
  }
  return clue + cells;
}

void expect_same_solutions(const std::string& name, int size, const std::function<std::string(Dice&, int)>& draw) {
  // The givens leave a 6x6 few enough solutions to list.
  const std::string start = size == 4 ? "size: 4\n" : "size: 6\ngrid: 1.3..6 .5.... 2...6. ..4... .....5 ......\n";
  const std::string include = fmt::format("include \"definitions/{}.sudoku\"\n", name);
  const std::size_t unclued = solutions_of(start).size();
  Dice dice(size);
  int telling = 0;
  for (int round = 0; round < 18; ++round) {
    const std::string text = start + draw(dice, round) + "\n";
    const Fillings built_in = solutions_of(text);
    expect_solutions(text + include, built_in);
    if (!built_in.empty() && built_in.size() < unclued) ++telling;
  }
  EXPECT_GE(telling, 6) << "most clues were trivial";
}

TEST(Founding, CycleKiller4x4) { expect_same_solutions("cycle-killer", 4, cycle_clue); }
TEST(Founding, CycleKiller6x6) { expect_same_solutions("cycle-killer", 6, cycle_clue); }
TEST(Founding, PsychoLookAndSay4x4) { expect_same_solutions("psycho-look-and-say", 4, psycho_clue); }
TEST(Founding, PsychoLookAndSay6x6) { expect_same_solutions("psycho-look-and-say", 6, psycho_clue); }

// Or the tests above would compare the built-in rules with themselves.
TEST(Founding, TheDefinitionsShadowTheBuiltIns) {
  const Puzzle puzzle = read_as_example(
      "include \"definitions/cycle-killer.sudoku\"\ninclude \"definitions/psycho-look-and-say.sudoku\"\n"
      "cycle-killer 8 r1c8 down-right\ncycle-shaded r1c1\nlook-and-say 11 r1c1\npsycho-look-and-say 11 r1c1\n");
  ASSERT_EQ(puzzle.clues.size(), 4U);
  for (const Clue& clue : puzzle.clues) EXPECT_NE(clue.rule, find_rule(clue.text.substr(0, clue.text.find(' '))));
}

}  // namespace
}  // namespace satoku::examples
