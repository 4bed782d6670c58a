// The ways to cut a typed grid: at each delimiter, at each gap, or after each character.
#include "formats/grid/marks.hpp"

#include <functional>
#include <utility>

#include "language/sizes.hpp"

namespace satoku {
namespace {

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
    GridRow marks = cut_line(line, line.before_comment());
    if (!marks.empty()) cut.push_back(std::move(marks));
  }
  return cut;
}

// 53..7.... or 5 3 . | . 7 . | . . .
GridCut by_characters(std::span<const Line> lines, bool dashes_are_blanks) {
  return cut_lines(lines, [&](const Line& line, std::string_view text) {
    GridRow marks;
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
    return is_border(text) ? GridRow() : words_among_separators(line);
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
GridCut by_fields(std::span<const Line> lines, char delimiter, bool keep_empty_lines = false) {
  return cut_lines(lines, [&](const Line& line, std::string_view text) {
    GridRow marks;
    if (keep_empty_lines && line.plain().empty()) return GridRow{{&line, 0, 0}};
    if (text.find(delimiter) == std::string_view::npos && (line.is_blank() || is_border(text))) return marks;
    const auto is_padding = [&](std::size_t i) { return is_space(text[i]) || text[i] == '"'; };
    for (std::size_t next = 0; next <= text.size();) {
      std::size_t begin = next;
      std::size_t end = std::min(text.find(delimiter, begin), text.size());
      next = end + 1;
      while (begin < end && is_padding(begin)) ++begin;
      while (begin < end && is_padding(end - 1)) --end;
      if (begin == end && text.substr(0, end).ends_with("\"\"")) begin = --end;  // where a digit would go
      marks.push_back({&line, begin, begin + length_without_zero_fraction(text.substr(begin, end - begin))});
    }
    return marks;
  });
}

// Drops the empty field after a delimiter that ends each row, unless the spare column might as well be the first.
GridCut without_final_delimiters(GridCut cut) {
  const bool spare_last =
      std::ranges::all_of(cut, [](const GridRow& row) { return row.size() > 1 && row.back().is_empty(); });
  const bool spare_first = std::ranges::all_of(cut, [](const GridRow& row) { return row.front().is_empty(); });
  if (spare_last && (!spare_first || cut.size() == 1)) {
    for (GridRow& row : cut) row.pop_back();
  }
  return cut;
}

// Empty rows are spacers only if the others make up the grid. Otherwise some belong to it, and we cannot tell which.
GridCut without_empty_rows(GridCut cut) {
  std::erase_if(cut, [](const GridRow& row) { return std::ranges::all_of(row, &GridMark::is_empty); });
  return cut;
}

bool all_narrow(const GridCut& cut) {
  return !any_mark(cut, [](const GridMark& mark) { return mark.text().size() > widest_value; });
}

// | 5 | 3 |   |, if the second line is Markdown's rule. The row above it is a heading, or else the grid's first.
GridCut by_markdown(std::span<const Line> lines) {
  GridCut cut = by_fields(lines, '|');
  if (cut.size() < 3) return {};
  const std::string_view rule = cut[1].front().line->before_comment();
  if (!holds_any(rule, "-") || !holds_any(rule, "|") || rule.find_first_not_of("|-: \t") != std::string_view::npos)
    return {};
  const bool opens = cut[1].front().is_empty();
  const bool closes = cut[1].back().is_empty();
  cut.erase(cut.begin() + 1);
  for (GridRow& row : cut) {
    if (closes && row.size() > 1 && row.back().is_empty()) row.pop_back();
    if (opens && row.size() > 1 && row.front().is_empty()) row.erase(row.begin());
  }
  if (cut.size() > cut.front().size() && extent_of(cut).top > 0) cut.erase(cut.begin());
  return all_narrow(cut) ? cut : GridCut();
}

// 349 1345 2, as forums paste them. No cell is blank and each lists its digits in order, or "12" would be a slip.
GridCut by_candidates(GridCut words) {
  const auto is_no_list = [](const GridMark& mark) {
    const std::string_view text = mark.text();
    return text.find_first_not_of("123456789") != std::string_view::npos ||
           std::ranges::adjacent_find(text, std::greater_equal()) != text.end();
  };
  const auto is_full = [&](const GridRow& row) { return row.size() >= words.size(); };
  if (words.size() < min_grid_size || words.size() > 9 || std::ranges::none_of(words, is_full) ||
      any_mark(words, is_no_list))
    return {};
  for (GridRow& row : words) {
    for (GridMark& mark : row) mark.lists_candidates = mark.text().size() > 1;
  }
  return any_mark(words, &GridMark::lists_candidates) ? words : GridCut();
}

// 003400009103450000..., in one word: nine characters a cell, with each candidate in its own position.
GridCut by_pencil_marks(const GridCut& words) {
  constexpr std::size_t side = 9;
  if (words.size() != 1 || words[0].size() != 1 || words[0][0].text().size() != side * side * side) return {};
  const GridMark& all = words[0][0];
  GridRow marks;
  for (std::size_t begin = all.begin; begin < all.end; begin += side)
    marks.push_back({all.line, begin, begin + side, true});
  return {marks};
}

void add_cuts_of_table(const GridCut& table, std::optional<GridShape> shape, std::vector<GridCut>& cuts) {
  const auto add = [&](const std::optional<GridCut>& cut) {
    if (cut && all_narrow(*cut)) cuts.push_back(*cut);
  };
  const GridCut fields = with_full_rows(table, shape).value_or(table);
  const auto headless = without_headings(fields);
  // A small grid without boxes may well start its first row and column with 1, 2, 3.
  const bool may_be_digits = headless && fields.size() < 9 && fields[0][1].text() == "1" && fields[1][0].text() == "1";
  if (!may_be_digits) add(headless);
  add(without_empty_fields(fields));
  // A square table is meant as one even if a field is unreadable, and the error should name that field.
  const bool square = std::ranges::all_of(fields, [&](const GridRow& row) { return row.size() == fields.size(); });
  if (square || all_narrow(fields)) cuts.insert(cuts.end(), {fields, without_final_delimiters(fields)});
  // One row on its own would pass for a whole grid on one line.
  if (const GridCut filled = without_empty_rows(fields); filled.size() > 1) add(filled);
  add(without_margins(fields, shape));
  if (may_be_digits) add(headless);
}

}  // namespace

GridCut in_rows_of(std::size_t width, const GridRow& line) {
  GridCut rows(line.size() / width);
  for (std::size_t i = 0; i < line.size(); ++i) rows[i / width].push_back(line[i]);
  return rows;
}

GridRow words_among_separators(const Line& line) {
  const std::string_view text = line.before_comment();
  GridRow words;
  for (std::size_t begin = text.find_first_not_of(grid_separators); begin != std::string_view::npos;) {
    words.push_back({&line, begin, std::min(text.find_first_of(grid_separators, begin), text.size())});
    begin = text.find_first_not_of(grid_separators, words.back().end);
  }
  return words;
}

std::vector<GridCut> cuts_of_grid(std::span<const Line> lines, bool wide_values, std::optional<GridShape> shape) {
  const auto any_line = [&](auto matches) {
    return std::ranges::any_of(lines, [&](const Line& line) { return matches(line.before_comment()); });
  };
  const GridCut words = by_words(lines);
  std::vector<GridCut> cuts;
  if (!wide_values) cuts = {by_candidates(words), by_pencil_marks(words)};
  if (const GridCut table = by_markdown(lines); !table.empty()) add_cuts_of_table(table, shape, cuts);
  if (GridCut framed = by_frame(lines, shape); !framed.empty()) cuts.push_back(std::move(framed));
  for (const std::string_view delimiter : {",", ";", "\t"}) {
    if (!any_line([&](std::string_view text) { return holds_any(text, delimiter); })) continue;
    add_cuts_of_table(by_fields(lines, delimiter.front()), shape, cuts);
    // Where rows stop at their last digit, an empty row is an empty line.
    const auto end = std::find_if_not(lines.rbegin(), lines.rend(), std::mem_fn(&Line::is_blank)).base();
    const auto spaced = with_full_rows(by_fields({lines.begin(), end}, delimiter.front(), true), shape);
    if (spaced && all_narrow(*spaced)) cuts.push_back(*spaced);
    break;
  }

  // Two characters make one value only in a grid that is wide enough to have such values.
  const std::size_t most_plain_words = wide_values ? 1 : 9;
  const bool likely = std::ranges::any_of(words, [&](const GridRow& row) { return row.size() > most_plain_words; });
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
  if (const auto headless = without_headings(words)) cuts.push_back(*headless);
  return cuts;
}

}  // namespace satoku
