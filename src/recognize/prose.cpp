#include "recognize/prose.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <utility>

#include "prose/sentences.hpp"
#include "puzzle/colour.hpp"

namespace satoku::recognize {
namespace {

constexpr auto npos = std::string_view::npos;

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

std::vector<std::string> colours_in(const Clause& clause) {
  std::vector<std::string> colours;
  for (const ColourWord& one : colour_words()) {
    if (!one.typical.empty() && clause.says(one.word + '_')) colours.push_back(one.typical);
  }
  return colours;
}

// At a semicolon, and where "green lines ..., purple lines ..." or "white dots ... and black dots ..." starts again.
std::vector<std::string> clauses_of(std::string sentence) {
  boost::replace_all(sentence, " and ", ", and ");
  std::vector<std::string> parts;
  boost::split(parts, sentence, boost::is_any_of(";"));
  const auto has_subject = [](const Clause& part) {
    return part.says("line|dot") && (part.says("white") || !colours_in(part).empty()) &&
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
  std::string words = " ";
  for (const prose::Word& word : prose::words_of(text)) {
    if (boost::all(word.text, boost::is_alnum(std::locale::classic()))) words += word.text + ' ';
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
    const char* const end = word.data() + word.size();
    if (!word.empty() && word.size() < 4 && std::from_chars(word.data(), end, number).ptr == end)
      numbers.push_back(number);
  }
  return numbers;
}

Prose::Prose(std::vector<std::string> all) : sentences(std::move(all)) {
  for (std::size_t sentence = 0; sentence < sentences.size(); ++sentence) {
    for (const std::string& words : clauses_of(sentences[sentence])) {
      Clause& clause = clauses.emplace_back(Clause{sentence, words});
      clause.colours = colours_in(clause);
    }
  }
}

}  // namespace satoku::recognize
