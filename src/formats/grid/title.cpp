// Tells the words around a grid from a rule that is misspelt or out of place, which must never be skipped.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "formats/grid/typed_grid.hpp"
#include "formats/grid/wrapping.hpp"
#include "language/sizes.hpp"
#include "language/statement.hpp"
#include "puzzle/suggest.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::size_t longest_title = 300;
constexpr std::size_t most_words_in_rule = 3;

// As the x of 9x9 does, which is no Sudoku X.
bool stands_between_figures(std::string_view text, std::size_t at) {
  const std::size_t before = text.substr(0, at).find_last_not_of(' ');
  const std::size_t after = text.find_first_not_of(' ', at + 1);
  return std::max(before, after) != std::string_view::npos && is_digit(text[before]) && is_digit(text[after]);
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool in_word = is_letter(text[i]) && !(text[i] == 'x' && stands_between_figures(text, i));
    if (in_word) words.back() += text[i];
    if (!in_word && !words.back().empty()) words.emplace_back();
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// A title may start as a rule does, so the two must be about as long.
std::optional<std::string> slip_for(const std::string& words, const std::vector<std::string>& names) {
  const auto name = nearest_name(words, names);
  return name && std::abs(std::ssize(*name) - std::ssize(words)) <= 2 ? name : std::nullopt;
}

// A rule of the whole grid needs nothing but its name, so that may hide anywhere. Another is one word without its
// cells.
std::optional<std::string> rule_meant_by(const std::vector<std::string>& words, bool has_numbers) {
  std::vector<std::string> names;
  for (const auto& rule : all_rules()) {
    if (rule->shape == Shape::none || (words.size() == 1 && !has_numbers)) names.push_back(rule->name);
  }
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string run;
    for (std::size_t i = first; i < std::min(words.size(), first + most_words_in_rule); ++i) {
      run += (run.empty() ? "" : "-") + words[i];
      if (auto name = slip_for(run, names)) return name;
    }
  }
  for (const std::string& word : words) {
    if (auto name = rule_of_variant(word)) return name;
  }
  return std::nullopt;
}

}  // namespace

bool names_cell(const Line& line) {
  for (Scanner scanner(line); !scanner.at_end();) {
    if (scanner.cell()) return true;
    if (!scanner.name()) scanner.skip_character();
  }
  return false;
}

bool may_be_title(const Line& line) {
  const std::string_view text = line.before_comment();
  const auto letters =
      std::ranges::count_if(text, [](char c) { return (is_letter(c) && c != 'x') || c == Line::foreign; });
  const auto is_cell = [](char c, bool) { return is_digit(c) || c == '.'; };
  if (letters < 2 || text.size() > longest_title) return false;
  if (std::search_n(text.begin(), text.end(), min_grid_size * min_grid_size, true, is_cell) != text.end()) return false;
  // A colon makes a header only after nothing but words, and not in "Puzzle 12: Monday".
  return key_before_colon(Scanner(line)).empty() &&
         !starts_statement(line.until(std::min(text.find(':'), text.size()))) && !names_cell(line);
}

void refuse_rule_in_title(const Line& line, const Place& place, const std::string& words) {
  const std::string_view text = line.before_comment();
  const std::vector<std::string> all = words_in(text);
  const auto rule = rule_meant_by(all, std::ranges::any_of(text, is_digit));
  if (!rule) {
    const auto telling = std::ranges::find_if(all, speaks_of_rule);
    if (telling == all.end()) return;
    throw InputError(place, fmt::format("the word '{}' may tell of a rule, and prose is not read", *telling),
                     "write the rule as a clue, and put `title:`, `rules:` or # before these words");
  }
  if (*rule == words)
    throw InputError(place, fmt::format("the rule '{}' is out of place", words), "give it a line of its own");
  throw InputError(place, fmt::format("there is no rule '{}'", words),
                   fmt::format("did you mean '{}'? If these words are no rule, put # before them", *rule));
}

}  // namespace satoku
