// Peels a puzzle's wrapping off, from the outside in.
#include "language/wrapping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <string_view>

#include "language/grid_marks.hpp"
#include "language/scanner.hpp"
#include "language/sizes.hpp"
#include "language/typed_grid.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::string_view table_delimiters = ",;\t";

Lines::iterator first_written(Lines& lines) { return std::ranges::find_if_not(lines, &Line::is_blank); }

bool names_delimiter(const Line& line) {
  constexpr std::string_view key = "sep=";
  const std::string& text = line.plain();
  return text.starts_with(key) && text.find_first_not_of(table_delimiters, key.size()) == std::string::npos;
}

// Also one that is misspelt: it names a cell, or its words make the name of a rule.
bool may_be_clue(const Line& line) {
  std::string words;
  for (Scanner scanner(line); !scanner.at_end();) {
    if (scanner.cell()) return true;
    if (const auto word = scanner.name()) {
      words.append(words.empty() ? "" : "-").append(*word);
    } else {
      scanner.skip_character();
    }
  }
  return starts_statement(line) || find_rule(words) != nullptr;
}

// The length of the words in a table row's first field, if all its other fields are empty; otherwise 0.
std::size_t length_of_title(const Line& line) {
  const std::string_view text = line.before_comment();
  const std::size_t end = text.find_last_not_of(table_delimiters) + 1;
  const std::string_view title = text.substr(0, end);
  const bool padded = static_cast<int>(text.size() - end) >= min_grid_size - 1;
  const bool one_field = title.find_first_of(table_delimiters) == std::string_view::npos || title.starts_with('"');
  const bool words = std::ranges::count_if(title, is_letter) > static_cast<std::ptrdiff_t>(widest_value);
  return padded && one_field && words && !may_be_clue(line) ? end : 0;
}

// Tabs may trail any line, so a title needs a row of as many fields after it.
bool heads_table(const Line& title, const Line& row) {
  const std::string_view text = title.before_comment();
  const auto padding = static_cast<std::ptrdiff_t>(text.size() - length_of_title(title));
  return length_of_title(title) > 0 && std::ranges::count(row.before_comment(), text.back()) == padding;
}

}  // namespace

std::u32string without_fence(std::u32string text) {
  constexpr std::u32string_view fence = U"```";
  constexpr std::u32string_view spaces = U" \t\r\n\u00A0";
  const std::size_t open = text.find_first_not_of(spaces);
  const std::size_t body = text.find_first_of(U"\r\n", open);
  if (body == std::u32string::npos || text.compare(open, fence.size(), fence) != 0) return text;
  const std::size_t close = text.find(fence, open + fence.size());
  if (close == std::u32string::npos || close < body) return text;
  if (text.find_first_not_of(spaces, close + fence.size()) != std::u32string::npos) return text;
  return text.erase(close).erase(open, body - open);
}

std::vector<std::string> unwrap(Lines& lines) {
  auto first = first_written(lines);
  if (first != lines.end() && names_delimiter(*first)) first = lines.erase(first);
  std::vector<std::string> warnings;
  while (lines.end() - first > 1 && heads_table(first[0], first[1])) {
    warnings.push_back(
        fmt::format("the row '{}' is taken for a title, not for a rule", first->written(0, length_of_title(*first))));
    first = lines.erase(first);
  }
  return warnings;
}

}  // namespace satoku
