// The ways to cut a typed grid: at each delimiter, at each gap, or after each character.
#include "language/grid_marks.hpp"

#include <algorithm>
#include <utility>

namespace satoku {
namespace {

using Marks = std::vector<GridMark>;

bool holds_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

bool is_separator(char c) { return grid_separators.find(c) != std::string_view::npos; }

// Also the frame ".---.---." that some programs draw, whose dots are corners.
bool is_border(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return is_separator(c) || c == '.' || c == '*'; }) &&
         (text.find("--") != std::string_view::npos || text.find("==") != std::string_view::npos);
}

template <class CutLine>
GridCut cut_lines(std::span<const Line> lines, CutLine cut_line) {
  GridCut cut;
  for (const Line& line : lines) {
    Marks marks = cut_line(line, line.before_comment());
    if (!marks.empty()) cut.push_back(std::move(marks));
  }
  return cut;
}

// 53..7.... or 5 3 . | . 7 . | . . .
GridCut by_characters(std::span<const Line> lines, bool dashes_are_blanks) {
  return cut_lines(lines, [&](const Line& line, std::string_view text) {
    Marks marks;
    if (dashes_are_blanks ? is_border(text) && holds_any(text, "+=") : is_border(text)) return marks;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (!is_separator(text[i]) || (dashes_are_blanks && text[i] == '-')) marks.push_back({&line, i, i + 1});
    }
    return marks;
  });
}

// 12 . 3 10
GridCut by_words(std::span<const Line> lines) {
  return cut_lines(lines, [](const Line& line, std::string_view text) {
    Marks marks;
    if (is_border(text)) return marks;
    for (std::size_t begin = text.find_first_not_of(grid_separators); begin != std::string_view::npos;) {
      const std::size_t end = std::min(text.find_first_of(grid_separators, begin), text.size());
      marks.push_back({&line, begin, end});
      begin = text.find_first_not_of(grid_separators, end);
    }
    return marks;
  });
}

// Programs that store blanks as NaN write 9 as 9.0 or 9.000e+00. The length of the 9, or else of the whole field.
std::size_t length_without_zero_fraction(std::string_view field) {
  const std::size_t whole = field.find_first_not_of("0123456789");
  if (whole == 0 || whole == std::string_view::npos) return field.size();
  std::string_view rest = field.substr(whole);
  for (const std::string_view start : {".0", "e+0"}) {
    if (rest.starts_with(start)) rest.remove_prefix(std::min(rest.find_first_not_of('0', start.size()), rest.size()));
  }
  return rest.empty() ? whole : field.size();
}

// 5,3,,,7,,,,
GridCut by_fields(std::span<const Line> lines, char delimiter) {
  return cut_lines(lines, [&](const Line& line, std::string_view text) {
    Marks marks;
    if (text.find(delimiter) == std::string_view::npos && (line.is_blank() || is_border(text))) return marks;
    const auto is_padding = [&](std::size_t i) { return is_space(text[i]) || text[i] == '"'; };
    for (std::size_t next = 0; next <= text.size();) {
      std::size_t begin = next;
      std::size_t end = std::min(text.find(delimiter, begin), text.size());
      next = end + 1;
      while (begin < end && is_padding(begin)) ++begin;
      while (begin < end && is_padding(end - 1)) --end;
      marks.push_back({&line, begin, begin + length_without_zero_fraction(text.substr(begin, end - begin))});
    }
    return marks;
  });
}

// Drops the empty field after a delimiter that ends each row, unless the spare column might as well be the first.
GridCut without_final_delimiters(GridCut cut) {
  const bool spare_last =
      std::ranges::all_of(cut, [](const Marks& row) { return row.size() > 1 && row.back().text().empty(); });
  const bool spare_first = std::ranges::all_of(cut, [](const Marks& row) { return row.front().text().empty(); });
  if (spare_last && (!spare_first || cut.size() == 1)) {
    for (Marks& row : cut) row.pop_back();
  }
  return cut;
}

// Empty rows are spacers only if the others make up the grid. Otherwise some belong to it, and we cannot tell which.
GridCut without_empty_rows(GridCut cut) {
  std::erase_if(cut, [](const Marks& row) {
    return std::ranges::all_of(row, [](const GridMark& mark) { return mark.text().empty(); });
  });
  return cut;
}

template <class Predicate>
bool any_mark(const GridCut& cut, Predicate matches) {
  return std::ranges::any_of(cut, [&](const Marks& row) { return std::ranges::any_of(row, matches); });
}

bool all_narrow(const GridCut& cut) {
  return !any_mark(cut, [](const GridMark& mark) { return mark.text().size() > widest_value; });
}

}  // namespace

std::vector<GridCut> cuts_of_grid(std::span<const Line> lines, bool wide_values) {
  const auto any_line = [&](auto matches) {
    return std::ranges::any_of(lines, [&](const Line& line) { return matches(line.before_comment()); });
  };
  std::vector<GridCut> cuts;
  for (const std::string_view delimiter : {",", ";", "\t"}) {
    if (!any_line([&](std::string_view text) { return holds_any(text, delimiter); })) continue;
    const GridCut fields = by_fields(lines, delimiter.front());
    // A square table is meant as one even if a field is unreadable, and the error should name that field.
    const bool square = std::ranges::all_of(fields, [&](const Marks& row) { return row.size() == fields.size(); });
    if (square || all_narrow(fields)) cuts.insert(cuts.end(), {fields, without_final_delimiters(fields)});
    // One row on its own would pass for a whole grid on one line.
    if (const GridCut filled = without_empty_rows(fields); filled.size() > 1 && all_narrow(filled))
      cuts.push_back(filled);
    break;
  }

  // Two characters make one value only in a grid that is wide enough to have such values.
  const GridCut words = by_words(lines);
  const std::size_t most_plain_words = wide_values ? 1 : 9;
  const bool likely = std::ranges::any_of(words, [&](const Marks& row) { return row.size() > most_plain_words; });
  if (likely && all_narrow(words)) cuts.push_back(words);

  const bool other_blanks =
      any_line([](std::string_view text) { return !is_border(text) && holds_any(text, "._*?x"); });
  const bool dash_among_values = any_line([](std::string_view text) {
    return holds_any(text, "-") && !holds_any(text, "+") && !std::ranges::all_of(text, is_separator) &&
           !is_border(text);
  });
  if (dash_among_values && !other_blanks) cuts.insert(cuts.begin(), by_characters(lines, true));
  cuts.push_back(by_characters(lines, false));
  if (wide_values && !likely && all_narrow(words)) cuts.push_back(words);  // a single column
  return cuts;
}

}  // namespace satoku
