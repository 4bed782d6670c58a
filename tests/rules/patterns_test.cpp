// Rules that a clue spells out itself, their texts, and what lines say when they are broken or malformed.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "harness.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "rules/automaton_text.hpp"
#include "rules/pair_text.hpp"
#include "rules/regex.hpp"
#include "rules/registry.hpp"

namespace satoku::brute {
namespace {

// A pattern over 1 to 4, with all the words of up to four values that it matches.
struct Language {
  std::string pattern;
  std::set<Ints> words;
};

std::set<Ints> joined_words(const std::set<Ints>& heads, const std::set<Ints>& tails) {
  std::set<Ints> words;
  for (const Ints& head : heads) {
    for (const Ints& tail : tails) {
      if (head.size() + tail.size() > 4) continue;
      Ints word = head;
      word.insert(word.end(), tail.begin(), tail.end());
      words.insert(word);
    }
  }
  return words;
}

Language random_language(Random& random, int depth) {
  if (depth == 0) {
    const std::vector<Language> atoms{{"1", {{1}}},
                                      {"2", {{2}}},
                                      {"[2-4]", {{2}, {3}, {4}}},
                                      {"[^13]", {{0}, {2}, {4}}},
                                      {"()", {Ints{}}},
                                      {".", {{0}, {1}, {2}, {3}, {4}}}};
    return atoms[between(random, 0, 5)];
  }
  Language a = random_language(random, depth - 1);
  const int form = between(random, 0, 2);
  if (form < 2) {
    Language b = random_language(random, between(random, 0, depth - 1));
    if (form == 0) return {a.pattern + " " + b.pattern, joined_words(a.words, b.words)};
    a.words.merge(b.words);
    return {"(" + a.pattern + "|" + b.pattern + ")", a.words};
  }
  struct Quantifier {
    const char* text;
    int least;
    int most;
  };
  const std::vector<Quantifier> quantifiers{{"*", 0, 4},   {"+", 1, 4},    {"?", 0, 1},    {"{0}", 0, 0},
                                            {"{2}", 2, 2}, {"{2,}", 2, 4}, {"{1,3}", 1, 3}};
  const Quantifier quantifier = quantifiers[between(random, 0, 6)];
  Language repeated{.pattern = "(" + a.pattern + ")" + quantifier.text};
  std::set<Ints> power{Ints{}};
  for (int times = 0; times <= quantifier.most; ++times, power = joined_words(power, a.words)) {
    if (times >= quantifier.least) repeated.words.insert(power.begin(), power.end());
  }
  return repeated;
}

TEST(Regex, AcceptsExactlyItsLanguage) {
  const std::set<Ints> one_or_none{{}, {0}, {1}, {2}, {3}, {4}};
  const std::set<Ints> two = joined_words(one_or_none, one_or_none);
  const std::set<Ints> words = joined_words(two, two);
  Random random(static_cast<Random::result_type>(GTEST_FLAG_GET(random_seed)));
  for (int round = 0; round < 100; ++round) {
    const Language language = random_language(random, 1 + round % 4);
    const auto automaton = compile_regex(language.pattern, Domain::range(0, 4));
    for (const Ints& word : words) {
      ASSERT_EQ(automaton->accepts(word), language.words.contains(word))
          << language.pattern << " on " << testing::PrintToString(word);
    }
  }
}

TEST(Regex, LettersAreValuesAboveNine) {
  EXPECT_TRUE(compile_regex("0Ab[9-C].", Domain::range(-1, 16))->accepts(Ints{0, 10, 11, 12, -1}));
  EXPECT_FALSE(compile_regex("[9-C]", Domain::range(1, 16))->accepts(Ints{13}));
}

TEST(Rule, Regex) {
  Language language;
  expect_rule("regex", [&](const Case& c) { return language.words.contains(c.values); },
              {.clues_per_layer = 1, .adjust = [&](Clue& clue, Random& random) {
                 language = random_language(random, 3);
                 clue.arguments[0] = language.pattern;
               }});
}

TEST(Rule, Automaton) {
  std::vector<Automaton::State> states;
  const auto draw = [&](Clue& clue, Random& random) {
    states.assign(3, {});
    for (Automaton::State& state : states) {
      state = {.initial = between(random, 0, 1) == 0, .accepting = between(random, 0, 1) == 0};
      for (int move = 0; move < 7; ++move) {
        const int symbol = between(random, 0, 4);
        state.transitions.push_back({symbol == 0 ? group_separator : symbol, between(random, 0, 2)});
      }
    }
    clue.arguments[0] = spell_automaton(Automaton(states));
  };
  const auto runs = [&](const Case& c) {
    Ints word;
    for (const Cells& group : c.clue.groups) {
      for (const Cell cell : group) word.push_back(c.value(cell));
      word.push_back(group_separator);
    }
    word.pop_back();
    return Automaton(states).accepts(word);
  };
  expect_rule("automaton", runs, {.clues_per_layer = 1, .most_cells = 2, .adjust = draw});
}

TEST(Rule, AutomatonTakesNoValueForASeparator) {
  Puzzle puzzle = read_puzzle(R"(automaton "start 0; accept 1; 0: />1 1>1" r1c1)", "");
  puzzle.geometry = Geometry::grid(1, 1, {group_separator, 1, 2});
  expect_clue(puzzle, [](const Case& c) { return c.values[0] == 1; });
}

TEST(AutomatonText, IsWrittenAsItIsReadAndParsedOnce) {
  const std::string text = "start 0 1; accept 1; 0: />1 -1..4>0 5|7>1; 1: 9>0";
  EXPECT_EQ(spell_automaton(*parse_automaton(text)), text);
  EXPECT_EQ(parse_automaton(text), parse_automaton(text));
  EXPECT_EQ(spell_automaton(*parse_automaton("start; accept")), "start; accept");
}

void expect_listed_within(const std::string& name, std::size_t reach) {
  std::vector<std::pair<int, int>> allowed;
  const auto draw = [&](Clue& clue, Random& random) {
    allowed.resize(16);
    for (auto& pair : allowed) pair = {between(random, 1, 4), between(random, 1, 4)};
    clue.arguments[0] = spell_pairs(allowed);
  };
  const auto all_listed = [&](const Case& c) {
    for (std::size_t i = 0; i < c.values.size(); ++i) {
      for (std::size_t j = i + 1; j < c.values.size() && j <= i + reach; ++j) {
        if (std::ranges::count(allowed, std::pair(c.values[i], c.values[j])) == 0) return false;
      }
    }
    return true;
  };
  expect_rule(name, all_listed, {.clues_per_layer = 1, .adjust = draw});
}

TEST(Rule, Pairs) { expect_listed_within("pairs", 1); }
TEST(Rule, AllPairs) { expect_listed_within("all-pairs", 99); }

TEST(Rule, PairsListedInBlocks) {
  expect_clue(read_puzzle("size: 1x2\ndigits: 1..5\npairs \"1..2|5:3..4 4:1|5\" r1c1 r1c2", ""), [](const Case& c) {
    const std::set<Ints> listed{{1, 3}, {1, 4}, {2, 3}, {2, 4}, {5, 3}, {5, 4}, {4, 1}, {4, 5}};
    return listed.contains(c.values);
  });
}

const Assignment line_sample{1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3};

std::string verdict_on(const std::string& text) {
  try {
    const auto broken = check(read_puzzle(text, ""), line_sample);
    return broken.empty() ? "holds" : broken.front().finding;
  } catch (const InputError& error) {
    return error.cause();
  }
}

TEST(Lines, SayWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"thermo r2c1-r2c4", "digits 4 1 at r2c2 r2c3 do not increase"},
      {"x r1c1 r1c2", "digits 1 2 do not sum to 10"},
      {"region-sum r1c1-r1c4", "digits 1 2 3 4 make the sums 3, 7"},
      {"sandwich 2 r1c1 right", "sandwiched digits 2+3 = 5, not 2"},
      {"x-sum 7 r2c1 right", "the first value is 3: digits 3+4+1 = 8, not 7"},
      {"skyscraper 1 r2c1 right", "digits 3 4 1 2 show 2, not 1"},
      {"hidden-skyscraper 2 r2c1 right", "digits 3 4 1 2 first hide 1, not 2"},
      {"all-xv-given", "digits 2 3 at r1c2 r1c3 have no mark"},
      {"all-xv-given\nall-of\nv r1c2 r1c3\nend", "digits 3 2 at r2c1 r3c1 have no mark"},
      {"all-xv-given\nany-of\nall-of\nv r1c2 r1c3\nend\nend",
       "all-xv-given cannot tell whether this v under any-of is given"},
      {"modular 0 r1c1 r1c2", "the MODULUS of modular must be at least 1, not 0"},
      {"entropic r1c1 r1c2", "entropic cannot split 4 digits into equal thirds"},
      {"boxes: none\nregion-sum r1c1 r1c2", "region-sum needs boxes"},
      {"pill-arrow r1c1 r1c2", "pill-arrow takes a pill of 1 to 4 cells, then '/' and an arrow"},
      {R"(regex "(12" r1c1)", "expected ')' at the end of the pattern"},
      {R"(regex "1|*" r1c1)", "expected a value at character 3 of the pattern, but found '*'"},
      {R"(regex "[3-1]" r1c1)", "expected a value of 3 or more at character 4 of the pattern, but found '1]'"},
      {R"(regex "1{3,2}" r1c1)", "expected a number from 3 to 1000 at character 5 of the pattern, but found '2}'"},
      {R"(regex "1{99}{99}" r1c1)", "the pattern has more than 1000 values once its repeats are written out"},
      {R"(pairs "1:2 3" r1c1 r1c2)", "expected ':' at the end of the list of pairs"},
      {R"(automaton "0: 1>0" r1c1)", "expected 'start' at character 1 of the automaton, but found '0: 1>0'"},
  };
  for (const auto& [clue, said] : cases) EXPECT_EQ(verdict_on("size: 4\n" + clue), said) << clue;
}

TEST(Lines, TakeATotalThatDependsOnTheSolution) {
  const Puzzle puzzle{{.geometry = Geometry::standard(4)}};
  Board board(puzzle);
  const Rule& rule = *find_rule("skyscraper");
  const Terms row = board.digits(puzzle.geometry.row(2));  // 3 4 1 2
  const Evaluator evaluator(board.model(), line_sample);
  EXPECT_TRUE(evaluator.holds(rule.build(Call(board, rule, {row[3]}, {row}))));
  EXPECT_FALSE(evaluator.holds(rule.build(Call(board, rule, {row[0]}, {row}))));
}

}  // namespace
}  // namespace satoku::brute
