#include "recognize/prose.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <utility>

namespace satoku::recognize {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr auto colour_words = std::to_array<std::pair<std::string_view, const char*>>({
    {"red_", "#f05050"},
    {"orange", "#f59020"},
    {"peach|beige", "#ffccaa"},
    {"brown", "#96643c"},
    {"gold", "#f0c030"},
    {"yellow", "#f7e040"},
    {"olive", "#b5bd6a"},
    {"green|lime", "#70e060"},
    {"teal|turquoise|cyan|aqua", "#40d8c8"},
    {"blue", "#40b0f0"},
    {"lavender|lilac|violet", "#b8a0f0"},
    {"purple", "#c850e8"},
    {"pink|magenta|fuchsia", "#f070d0"},
    {"grey|gray|silver", "#c0c0c0"},
    {"black", "#000000"},
});

bool is_letter_or_digit(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); }

// Removes what comes before the first separator, and that too.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), first.size() + separator.size()));
  return first;
}

std::size_t find_term(std::string_view words, std::string_view term) {
  std::size_t first = npos;
  while (!term.empty()) {
    std::string start = ' ' + std::string(take_until(term, "|"));
    std::ranges::replace(start, '_', ' ');
    first = std::min(first, words.find(start));
  }
  return first;
}

// A full stop ends none in "e.g. 123" or "2.5", and a heading belongs to the line below it.
bool ends_sentence(std::string_view text, std::size_t start, std::size_t at) {
  const std::string_view so_far = text.substr(start, at - start);
  if (text[at] == '\n') return !so_far.ends_with(':') && !so_far.ends_with(": ");
  const char next = at + 1 < text.size() ? text[at + 1] : ' ';
  const bool is_abbreviation = so_far.ends_with("e.g") || so_far.ends_with("i.e") || so_far.ends_with("E.g");
  return (text[at] == '.' || text[at] == '!') && (next == ' ' || next == '\n') && !is_abbreviation;
}

// At a semicolon, and where "green lines ..., purple lines ..." or "white dots ... and black dots ..." starts again.
std::vector<std::string> clauses_of(std::string sentence) {
  boost::replace_all(sentence, " and ", ", and ");
  std::vector<std::string> parts;
  boost::split(parts, sentence, boost::is_any_of(";"));
  const auto has_subject = [](const Clause& part) {
    const auto named = [&](const auto& entry) { return part.says(entry.first); };
    return part.says("line|dot") && (part.says("white") || std::ranges::any_of(colour_words, named)) &&
           std::ranges::count(part.words, ' ') > 4;
  };
  std::vector<std::string> clauses;
  for (const std::string& part : parts) {
    clauses.emplace_back(" ");
    bool had_subject = false;
    for (std::string_view rest = part; !rest.empty();) {
      const Clause piece{.words = plain_words(take_until(rest, ", "))};
      if (has_subject(piece) && std::exchange(had_subject, true)) clauses.emplace_back(" ");
      clauses.back() += piece.words.substr(1);
    }
  }
  std::erase(clauses, " ");
  return clauses;
}

}  // namespace

std::string plain_words(std::string_view text) {
  constexpr std::array numbers{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
  std::string bare = boost::to_lower_copy(std::string(text), std::locale::classic());
  for (const char* apostrophe : {"'", "’"}) boost::erase_all(bare, apostrophe);
  // A letter beyond ASCII makes a word that no phrase has. By their first bytes, these are no signs or emoji.
  boost::replace_all(bare, "×", "x");
  std::ranges::replace_if(
      bare, [](unsigned char byte) { return byte >= 0xC3 && byte < 0xEF && byte != 0xE2; }, 'q');
  std::string words = " ";
  for (auto first = bare.begin(); (first = std::find_if(first, bare.end(), is_letter_or_digit)) != bare.end();) {
    const auto last = std::find_if_not(first, bare.end(), is_letter_or_digit);
    std::string word(first, last);
    if (const auto* number = std::ranges::find(numbers, word); number != numbers.end())
      word = std::to_string(number - numbers.begin());
    if (word == "cannot" || word == "cant" || word == "dont" || word == "mustnt" || word == "never") word = "not";
    words += word + ' ';
    first = last;
  }
  return words;
}

std::string_view first_term(std::string_view phrase) { return take_until(phrase, " & "); }

bool Clause::says(std::string_view phrase) const {
  while (!phrase.empty()) {
    const std::string_view term = take_until(phrase, " & ");
    const bool is_barred = term.starts_with('!');
    if ((find_term(words, term.substr(is_barred ? 1 : 0)) != npos) == is_barred) return false;
  }
  return true;
}

std::vector<int> Clause::numbers_after(std::string_view phrase) const {
  std::vector<int> numbers;
  std::string_view rest = std::string_view(words).substr(std::min(find_term(words, first_term(phrase)), words.size()));
  while (!rest.empty()) {
    const std::string_view word = take_until(rest, " ");
    int number = 0;
    if (!word.empty() && word.size() < 4 && std::from_chars(word.begin(), word.end(), number).ptr == word.end())
      numbers.push_back(number);
  }
  return numbers;
}

Prose::Prose(std::string_view text) {
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    if (at < text.size() && !ends_sentence(text, start, at)) continue;
    std::string sentence(text.substr(start, at + 1 - start));
    start = at + 1;
    std::ranges::replace_if(
        sentence, [](char c) { return c >= '\0' && c < ' '; }, ' ');
    boost::trim(sentence, std::locale::classic());
    const std::vector<std::string> parts = clauses_of(sentence);
    if (parts.empty()) continue;
    for (const std::string& words : parts) {
      Clause& clause = clauses.emplace_back(Clause{sentences.size(), words});
      for (const auto& [names, colour] : colour_words) {
        if (clause.says(names)) clause.colours.emplace_back(colour);
      }
    }
    sentences.push_back(std::move(sentence));
  }
}

}  // namespace satoku::recognize
