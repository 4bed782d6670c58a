#include "recognize/rule_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <map>
#include <set>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/reader.hpp"
#include "recognize/readings.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

bool is_plain(const Clause& clause) {
  std::vector<std::string> words;
  return !clause.says(denials) &&
         std::ranges::all_of(boost::split(words, clause.words, boost::is_any_of(" ")), [](std::string word) {
           if (word.size() > 2) boost::trim_right_if(word, boost::is_any_of("s"));
           const bool is_number = word.empty() || word.find_first_of("0123456789") != std::string::npos;
           return is_number || usual_words.find(' ' + word + ' ') != std::string_view::npos;
         });
}

// Nothing if the text is no clue of a built-in rule on some cells.
std::optional<Clue> clue_in(const std::string& text, const Puzzle& puzzle) {
  const std::string name = text.substr(0, text.find(' '));
  if (const auto rule = find_rule(name); !rule || rule->name != name) return std::nullopt;
  try {
    Puzzle alone{.geometry = puzzle.geometry, .layers = puzzle.layers};
    add_sudoku(std::vector<Lines>{split_lines(decode_text(text, ""), "")}, alone, {});
    if (alone.clues.size() != 1 || board_cells(alone.clues.front()).empty()) return std::nullopt;
    return std::move(alone.clues.front());
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Guess> spelt_clues(const Prose& prose, const Puzzle& puzzle, std::vector<Clue>& clues) {
  std::map<std::string, Guess> by_rule;
  for (const std::string& sentence : prose.sentences) {
    std::vector<std::string> texts;
    for (std::string& text : boost::split(texts, sentence, boost::is_any_of(";"))) {
      boost::trim(text, std::locale::classic());
      const std::optional<Clue> clue = clue_in(text, puzzle);
      if (!clue) continue;
      const std::string& rule = clues.emplace_back(*clue).rule->name;
      by_rule.try_emplace(rule, Guess{{rule, "the legend", sentence}}).first->second.clues.push_back(text);
    }
  }
  return each(by_rule, [](const auto& entry) { return entry.second; });
}

std::vector<std::string> unexplained_sentences(const Puzzle& puzzle, const std::vector<Guess>& guesses,
                                               const Prose& prose) {
  std::set<std::size_t> stated;
  std::set<std::string> spelt;
  std::set<const Rule*> in_data;
  for (const Guess& guess : guesses) {
    if (!guess.stands()) continue;
    stated.insert(guess.clauses.begin(), guess.clauses.end());
    if (guess.source != "the legend") continue;
    for (const std::string& clue : guess.clues) spelt.insert(plain_words(clue));
    in_data.insert(find_rule(guess.rule).get());
  }
  for (const Clue& clue : puzzle.clues) in_data.insert(clue.rule.get());
  std::vector<std::string_view> harmless = idle_phrases;
  for (const Reading& reading : all_readings()) {
    const bool is_own = reading.like.empty() && reading.gather != Reading::Gather::unmarked;
    if (is_own && in_data.contains(&reading.model())) harmless.emplace_back(reading.phrase);
  }
  std::set<std::size_t> left;
  for (std::size_t index = 0; index < prose.clauses.size(); ++index) {
    const Clause& clause = prose.clauses[index];
    if (spelt.contains(clause.words)) continue;
    const auto says = [&](std::string_view phrase) { return clause.says(phrase); };
    const bool is_quoted =
        std::ranges::any_of(all_readings(), [&](const Reading& one) { return one.is_quotation && says(one.phrase); });
    const bool is_known = stated.contains(index) || std::ranges::any_of(harmless, says);
    if (!is_known || !(is_quoted || is_plain(clause))) left.insert(clause.sentence);
  }
  return each(left, [&](std::size_t index) { return prose.sentences[index]; });
}

std::optional<DigitsGuess> guess_digits(const Prose& prose, const Puzzle& puzzle) {
  const Domain& present = puzzle.geometry.digits;
  for (std::size_t index = 0; index < prose.clauses.size() && puzzle.stored_solution.empty(); ++index) {
    const Clause& clause = prose.clauses[index];
    const std::vector<int> numbers =
        clause.says(digits_phrase) ? clause.numbers_after(digits_phrase) : std::vector<int>();
    if (numbers.size() < 2 || numbers[0] > 1 || numbers[1] > 9) continue;
    const Domain digits = Domain::range(numbers[0], numbers[1]);
    if (digits == present || digits.size() < present.size()) break;
    const std::string header = fmt::format("digits: {}..{}", numbers[0], numbers[1]);
    return DigitsGuess{digits,
                       {{header, "the rule text", prose.sentences[clause.sentence], {header}}, "", {}, {index}, true}};
  }
  return std::nullopt;
}

}  // namespace satoku::recognize
