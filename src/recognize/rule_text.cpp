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
  return std::ranges::all_of(boost::split(words, clause.words, boost::is_any_of(" ")), [](std::string word) {
    if (word.size() > 2) boost::trim_right_if(word, boost::is_any_of("s"));
    const bool is_number = word.empty() || word.find_first_of("0123456789") != std::string::npos;
    return is_number || usual_words.find(' ' + word + ' ') != std::string_view::npos;
  });
}

// None if the text is no clue of a built-in rule.
Cells cells_of_clue(const std::string& text, const Puzzle& puzzle) {
  const std::string name = text.substr(0, text.find(' '));
  if (const auto rule = find_rule(name); !rule || rule->name != name) return {};
  try {
    Puzzle alone{.geometry = puzzle.geometry, .layers = puzzle.layers};
    add_sudoku(std::vector<Lines>{split_lines(decode_text(text, ""), "")}, alone, {});
    return alone.clues.size() == 1 ? board_cells(alone.clues.front()) : Cells();
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

std::vector<Guess> spelt_clues(const Prose& prose, const Puzzle& puzzle, std::set<Cell>& covered) {
  std::map<std::string, Guess> by_rule;
  for (const std::string& sentence : prose.sentences) {
    std::vector<std::string> texts;
    for (std::string& text : boost::split(texts, sentence, boost::is_any_of(";"))) {
      boost::trim(text, std::locale::classic());
      const Cells cells = cells_of_clue(text, puzzle);
      if (cells.empty()) continue;
      covered.insert(cells.begin(), cells.end());
      const std::string rule = text.substr(0, text.find(' '));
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

std::optional<Recognition::Guess> guess_digits(const Prose& prose, Puzzle& puzzle) {
  Geometry& board = puzzle.geometry;
  for (const Clause& clause : prose.clauses) {
    if (!clause.says(digits_phrase)) continue;
    const std::vector<int> numbers = clause.numbers_after(digits_phrase);
    if (numbers.size() < 2 || numbers[0] > 1 || numbers[1] > 9) continue;
    const Domain digits = Domain::range(numbers[0], numbers[1]);
    const auto is_barred = [&](const Clue& clue) {
      return clue.rule->assigns && (std::get<Domain>(clue.arguments.front()) & digits).empty();
    };
    if (digits == board.digits || digits.size() < board.digits.size() || std::ranges::any_of(puzzle.clues, is_barred))
      break;
    board.digits = digits;
    const std::string header = fmt::format("digits: {}..{}", numbers[0], numbers[1]);
    return Recognition::Guess{header, "the rule text", prose.sentences[clause.sentence], {header}};
  }
  return std::nullopt;
}

}  // namespace satoku::recognize
