// A sentence is accounted for only if all of it is understood, and true of the puzzle.
#include "prose/accounts.hpp"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "formats/read.hpp"
#include "prose/grammar.hpp"
#include "puzzle/sentence.hpp"
#include "rules/registry.hpp"

namespace satoku::prose {
namespace {

using testing::ElementsAre;
using Cases = std::vector<std::pair<std::string, std::string>>;  // clues, and a sentence

std::vector<Account> accounts_of(const std::string& clues, const std::string& text) {
  Puzzle puzzle = read_puzzle(clues.empty() ? "size: 9" : clues, "p");
  puzzle.shown.rules = text;
  return account_for_rules(puzzle);
}

Account account_of(const std::string& clues, const std::string& sentence) {
  const std::vector<Account> accounts = accounts_of(clues, sentence);
  EXPECT_EQ(accounts.size(), 1U) << sentence;
  return accounts.at(0);
}

const Cases restatements{
    {"anti-knight", "Cells a knight's move apart cannot contain the same digit."},
    {"anti-knight", "Anti-Knight: identical digits may not be a (chess) knight’s move apart"},
    {"anti-knight\nanti-king", "Cells separated by a knight's or king's move must be different."},
    {"anti-consecutive", "Orthogonally adjacent cells may not contain consecutive digits."},
    {"disjoint-sets", "Cells in the same position of their 3x3 box contain different digits."},
    {"diagonal-up\ndiagonal-down", "Digits do not repeat on the two main diagonals."},
    {"cage 7 r1c1 r2c4",
     "Digits in a cage do not repeat, and sum to the small clue in its top left corner (if given)."},
    {"thermo r1c1-r1c3", "Along a thermometer, digits strictly increase from the bulb to the tip."},
    {"arrow r1c1-r1c3", "Digits on an arrow add up to the digit in its circle, and may repeat."},
    {"whisper r1c1-r1c3", "Adjacent digits on a green line differ by at least five."},
    {"whisper 4 r1c1-r1c3 as line color red", "Neighbouring digits along a red line differ by 4 or more."},
    {"renban r1c1-r1c3", "Each purple line contains a set of consecutive digits, in any order."},
    {"white-dot r1c1 r1c2\nblack-dot r2c1 r2c2",
     "White dots join consecutive digits; black dots join digits in a 1:2 ratio."},
    {"x r1c1 r1c2\nall-xv-given", "Cells separated by an X sum to 10, and all Xs and Vs are given."},
    {"sandwich 5 r1c1 down", "A clue outside the grid gives the sum of the digits between the 1 and the 9."},
};

TEST(Sentences, ThatRestateAClueAreAccountedFor) {
  for (const auto& [clues, sentence] : restatements) EXPECT_FALSE(account_of(clues, sentence).is_open) << sentence;
}

TEST(Sentences, AreOpenWithoutThatClue) {
  for (const auto& [clues, sentence] : restatements) EXPECT_TRUE(account_of("", sentence).is_open) << sentence;
}

// Wherever a limit is put in, the sentence says something else.
TEST(Sentences, AreOpenWithAnyLimit) {
  for (const auto& [clues, sentence] : restatements) {
    for (const char* limit :
         {"in box 1,", "grey", "odd", "only", "certain", "except one", "not", "unless shaded", "🐀"}) {
      for (std::size_t at = 0; at != std::string::npos; at = sentence.find(' ', at + 1)) {
        const std::string limited = sentence.substr(0, at) + ' ' + limit + ' ' + sentence.substr(at);
        const bool is_its_colour =
            limit == std::string("grey") && (clues.starts_with("thermo") || clues.starts_with("arrow"));
        if (!is_its_colour) {
          EXPECT_TRUE(account_of(clues, limited).is_open) << limited;
        }
      }
    }
  }
}

TEST(Sentences, ThatSayMoreOrOtherwiseAreOpen) {
  const Cases cases{
      {"anti-knight", "Cells a knight's move apart cannot sum to 5."},
      {"anti-knight", "Cells a knight's move apart must contain the same digit."},
      {"anti-knight\ncage 3 r1c1 r1c2", "Killer cages: cells a knight's move apart cannot contain the same digit."},
      {"anti-knight\ncage 3 r1c1 r1c2", "Anti-knight cages."},
      {"diagonal-up", "Digits do not repeat on the diagonals."},
      {"thermo r1c1-r1c3", "Digits on a thermometer increase from the tip to the bulb."},
      {"whisper r1c1-r1c3", "Adjacent digits on a green line differ by at least 4."},
      {"whisper r1c1-r1c3", "Adjacent digits on a green line differ by exactly 5."},
      {"whisper r1c1-r1c3", "Adjacent digits on a red line differ by at least 5."},
      {"whisper r1c1-r1c3\nrenban r2c1-r2c3", "Adjacent digits on a line differ by at least 5."},
      {"cage 3 r1c1 r1c2", "Two digits in a cage sum to the clue."},
      {"cage 3 r1c1 r1c2", "Digits in a cage are not all different."},
      {"white-dot r1c1 r1c2", "All dots are given."},
      {"boxes: none", "Normal sudoku rules apply."},
      {"size: 6", "Place the digits 1-9 once in each row, column and box."},
      {"", "Normal sudoku rules do not apply."},
      {"", "Digits in the fog are even."},
      {"", "For example, the corners are prime."},
  };
  for (const auto& [clues, sentence] : cases) EXPECT_TRUE(account_of(clues, sentence).is_open) << sentence;
}

TEST(Sentences, ThatStateNoRuleAreAccountedFor) {
  for (const char* sentence : {"Normal 9x9 sudoku rules apply: put 1-9 once each in every row, column and 3x3 box.",
                               "Good luck!", "Correct digits clear the fog.", "For example, 1 and 7 can be adjacent.",
                               "There is no anti-knight constraint.", "Not all dots are necessarily given."})
    EXPECT_FALSE(account_of("", sentence).is_open) << sentence;
}

TEST(Sentences, MayDenyAClue) {
  EXPECT_THAT(account_of("anti-knight", "There is no anti-knight constraint.").denied, ElementsAre("anti-knight"));
  EXPECT_THAT(account_of("cage 3 r1c1 r1c2", "Digits may repeat in cages.").denied, ElementsAre("cage"));
  EXPECT_THAT(account_of("all-xv-given", "Not all Xs are given.").denied, ElementsAre("no unmarked x"));
}

TEST(Sentences, OfOurOwnLegendAreAccountedFor) {
  for (const auto& rule : all_rules()) {
    const Puzzle puzzle = read_puzzle(rule->example, "example");
    for (const Account& account : accounts_of(rule->example, sentence_of(puzzle, puzzle.clues.back())))
      EXPECT_FALSE(account.is_open) << account.sentence;
  }
}

TEST(Sentences, AreNotMadeOfListNumbersOrAbbreviations) {
  EXPECT_THAT(sentences_of("1. One rule, e.g. this. Two!\\n2) Three\n• Heading:\nFour, i. e. five.\n\n---"),
              ElementsAre("One rule, e.g. this.", "Two!", "Three", "Heading: Four, i. e. five."));
  EXPECT_THAT(sentences_of("a) One, I.E. this. Ex. two.\n2.b) Three\n(c) Four. P.S. Five\nX) Six"),
              ElementsAre("One, I.E. this.", "Ex. two.", "Three", "Four.", "P.S. Five", "X) Six"));
}

TEST(Sentences, OfAnyLengthTakeNoTime) {
  std::string fog;
  for (int i = 0; i < 60; ++i) fog += "fog and ";
  EXPECT_TRUE(account_of("", fog + "primes").is_open);
  EXPECT_TRUE(account_of("", fog + fog + "fog").is_open);
}

void expect_phrases(const Pattern& pattern, const Topic& topic, int depth) {
  ASSERT_LT(depth, 100) << pattern.text;
  if (pattern.kind == Pattern::Kind::phrase)
    expect_phrases(Grammar::english().phrase(pattern.text, topic), topic, depth + 1);
  for (const Pattern& part : pattern.parts) expect_phrases(part, topic, depth + 1);
}

TEST(Grammar, HasEveryPhraseThatItNames) {
  for (const Topic& topic : Grammar::english().topics()) expect_phrases({Pattern::Kind::phrase, "statement"}, topic, 0);
}

}  // namespace
}  // namespace satoku::prose
