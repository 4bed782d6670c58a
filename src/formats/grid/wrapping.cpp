// Peels a puzzle's wrapping off, from the outside in.
#include "formats/grid/wrapping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/grid/marks.hpp"
#include "formats/grid/typed_grid.hpp"
#include "language/sizes.hpp"
#include "language/statement.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

using Warnings = std::vector<Warning>;

constexpr std::string_view table_delimiters = ",;\t";
constexpr std::string_view word_gaps = " \t,;|\"";
constexpr std::string_view plain_cells = "0123456789.";
constexpr std::size_t most_title_lines = 20;
constexpr std::size_t most_grid_lines = 200;  // with borders and blank lines

bool is_made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

// Where the line's words start and end, without the empty fields and the quotes of a spreadsheet.
std::pair<std::size_t, std::size_t> bounds_of(const Line& line) {
  const std::size_t end = line.before_comment().find_last_not_of(word_gaps) + 1;
  return {std::min(line.plain().find_first_not_of(word_gaps), end), end};
}

std::string_view words_of(const Line& line) {
  const auto [begin, end] = bounds_of(line);
  return line.before_comment().substr(begin, end - begin);
}

Place place_of_words(const Line& line) { return line.place(bounds_of(line).first, bounds_of(line).second); }

void skip_words(const Line& line, std::string_view what, Warnings& warnings) {
  const auto [begin, end] = bounds_of(line);
  const std::string words = line.written(begin, end);
  refuse_rule_in_title(line, line.place(begin, end), words);
  warnings.push_back({fmt::format("'{}' is taken for {}, not for a rule", words, what)});
}

// https://www.sudokuwiki.org/sudoku.htm?bd=000200700...
void open_sudokuwiki_link(Line& line) {
  const std::string_view text = line.before_comment();
  const std::size_t host = text.find("sudokuwiki.org/");
  const std::size_t query = text.find('?', host);
  if (query == std::string_view::npos) return;
  const std::size_t key = std::min(text.find("?bd=", query), text.find("&bd=", query));
  const std::string_view before = text.substr(0, std::min(host, text.find("http")));
  if (key == std::string_view::npos || !(is_made_of(before, " \t<(\"'`w.") || before.ends_with("]("))) return;

  const std::string_view page = text.substr(0, query).substr(text.rfind('/', query) + 1);
  if (!page.empty() && !page.starts_with("sudoku.")) {
    throw InputError(line.place(query - page.size(), query), "this SudokuWiki link is not to its plain sudoku solver",
                     "write the grid and the variant's rules as a .sudoku file");
  }
  const std::size_t begin = text.find('=', key) + 1;
  const std::size_t end = std::min(text.find_first_of("& \t>)\"'`", begin), text.size());
  if (end - begin != 81 || !is_made_of(text.substr(begin, end - begin), plain_cells)) {
    throw InputError(line.place(begin, end), "the bd of this SudokuWiki link is packed or cut short",
                     "export the puzzle there as a string of 81 digits");
  }
  const std::size_t rest = std::min(text.find_first_of(" \t", end), text.size());
  line = line.without(0, begin).without(end, rest);
}

// Its scheme would pass for the key of a header.
void refuse_link_among_text(const Line& line) {
  const std::string_view text = line.before_comment();
  const std::size_t colon = text.find_first_of(":\"");
  if (colon == std::string_view::npos || !text.substr(colon).starts_with("://")) return;
  throw InputError(line.place(text.find_last_of(" \t", colon) + 1, text.size()), "this link stands among other text",
                   "give a puzzle's link on its own, or put # before this line");
}

// A player's progress, and notes. A section such as [Cages] would hold a part of the puzzle.
void refuse_unknown_section(const Line& line) {
  const std::string_view name = words_of(line);
  const auto is_in_name = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
  constexpr std::array harmless{"state", "pencil",  "candidate", "solution", "colo",   "note",    "comment",
                                "move",  "history", "time",      "info",     "option", "setting", "propert"};
  if (std::ranges::any_of(harmless, is_in_name)) return;
  throw InputError(place_of_words(line), "we cannot read this section, and it may be a part of the puzzle",
                   "remove it, and write what it says as clues");
}

void keep_puzzle_section(Lines& lines, Warnings& warnings) {
  if (std::ranges::find(lines, "[puzzle]", words_of) == lines.end()) return;
  Lines kept;
  bool skipping = false;
  for (Line& line : lines) {
    Scanner scanner(line);
    if (scanner.symbol("[") && may_be_title(line) && !may_be_grid_line(line) && words_of(line).ends_with(']')) {
      skipping = words_of(line) != "[puzzle]";
      if (!skipping) continue;
      refuse_unknown_section(line);
      skip_words(line, "a section of notes", warnings);
    } else if (!skipping || starts_statement(line)) {
      kept.push_back(std::move(line));
    } else if (may_be_title(line)) {
      skip_words(line, "a note", warnings);
    }
  }
  lines = std::move(kept);
}

// Excel's, and the button that is copied with a forum's code.
bool is_furniture(const Line& line) {
  const std::string_view text = line.plain();
  return (text.starts_with("sep=") && is_made_of(text.substr(4), table_delimiters)) ||
         words_of(line) == "code: select all";
}

// 53..7....6..195... ED=7.1/1.2/1.2
void cut_remark(Line& line, Warnings& warnings) {
  const std::string_view text = words_of(line);
  const std::string_view cells = text.substr(0, text.find_first_of(word_gaps));
  const bool has_letters = std::ranges::any_of(cells, [](char c) { return is_letter(c) && c != 'x'; });
  if (cells == text || !is_whole_grid(cells.size()) || (has_letters && cells.size() < 100)) return;
  if (!may_be_grid_line(line.until(bounds_of(line).first + cells.size()))) return;

  const Line remark = line.without(0, bounds_of(line).first + cells.size());
  const std::string_view words = words_of(remark);
  const bool is_figure = words.size() < 16 && is_digit(words.front()) && words.find("..") == std::string_view::npos;
  const bool goes_on = std::min(words.find_first_of(word_gaps), words.size()) >= cells.size();
  if (goes_on || !(is_figure || may_be_title(remark) || find_rule(words)) || names_cell(remark)) return;
  const bool is_rating =
      words.find_first_of(".=") != std::string_view::npos && is_made_of(words, "0123456789./= edrps");
  if (!is_rating) skip_words(remark, "a remark", warnings);
  line = line.until(bounds_of(line).first + cells.size());
}

// One square grid, or several that overlap.
std::optional<Gattai> plain_grids(std::span<const Line> lines) {
  if (lines.empty() || lines.size() > most_grid_lines || !std::ranges::all_of(lines, may_be_grid_line))
    return std::nullopt;
  if (auto gattai = find_gattai(lines)) return gattai;
  try {
    return Gattai{side_of_typed_grid(lines), {Cell{}}};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool is_plain_grid(std::span<const Line> lines) { return plain_grids(lines).has_value(); }

// 9, 9 9, 9x9 or 9,9: one number or two.
std::vector<int> sizes_on(const Line& line) {
  const std::string_view words = words_of(line);
  std::vector<std::string> numbers;
  boost::split(numbers, words, boost::is_any_of(" \t,;\"x*"), boost::token_compress_on);
  const auto is_size = [](const std::string& number) {
    return !number.empty() && number.size() <= 2 && number[0] != '0' && std::ranges::all_of(number, is_digit);
  };
  if (numbers.size() > 2 || !std::ranges::all_of(numbers, is_size)) return {};
  return each(numbers, [](const std::string& number) { return std::stoi(number); });
}

// It may give the board, one of its grids, or the side of a box.
bool suits_grids(int rows, int columns, const Gattai& grids) {
  const int height = grids.corners.back().row + grids.side - 1;
  const int width = std::ranges::max(grids.corners, {}, &Cell::column).column + grids.side - 1;
  return std::minmax(rows, columns) == std::minmax(height, width) ||
         (rows == columns && (rows == grids.side || rows * rows == grids.side));
}

// Collections put the size above a grid. Where the grid shows it too, the line is dropped: "12 12" says nothing against
// four grids that overlap, as `size: 12` would.
void settle_size_line(Lines& lines) {
  const auto key_of = [](const Line& line) { return key_before_colon(Scanner(line)); };
  const auto line = std::ranges::find_if_not(lines, [&](const Line& above) {
    const std::string key = key_of(above);
    return words_of(above).empty() || may_be_title(above) || key == "title" || key == "author" || key == "rules";
  });
  const std::vector<int> sizes = line == lines.end() ? std::vector<int>() : sizes_on(*line);
  if (sizes.empty() || std::ranges::count(lines, "size", key_of) > 0) return;
  int rows = sizes.front();
  int columns = sizes.back();
  const bool may_be_row = sizes.size() == 1 || rows != columns;
  auto top = line;  // of a table whose first rows are empty
  while (top != lines.begin() && words_of(*(top - 1)).empty()) --top;
  if (may_be_row && is_plain_grid(leading_grid_lines({top, lines.end()}))) return;

  const auto below = leading_grid_lines({line + 1, lines.end()});
  const auto grids = plain_grids(below);
  if (grids && suits_grids(rows, columns, *grids)) {
    lines.erase(line);
    return;
  }
  if (std::min(rows, columns) >= min_grid_size && std::max(rows, columns) <= max_grid_size) {
    for (const GridCut& cut : cuts_of_grid(below)) {
      const auto width = cut.empty() ? 0 : std::ssize(cut.front());
      if (width == rows && std::ssize(cut) == columns) std::swap(rows, columns);
      if (width != columns && width != std::ptrdiff_t{rows} * columns) continue;
      const Place place = line->place(0, 0);
      const std::string header = fmt::format("size: {}x{}", rows, columns);
      *line = Line(place.file, place.line, std::u32string(header.begin(), header.end()));
      return;
    }
  }
  if (!grids) return;
  throw InputError(place_of_words(*line), fmt::format("this is not the size of the {0}x{0} grid below", grids->side),
                   "mend it or remove it; boxes of another shape are written `boxes: 3x2`");
}

// In the first field of a table's row, and followed by another row with as many fields.
bool heads_table(const Line& title, const Line& row) {
  const std::string_view text = title.before_comment();
  const auto padding = std::ssize(text) - static_cast<std::ptrdiff_t>(text.find_last_not_of(table_delimiters) + 1);
  return padding >= min_grid_size - 1 && std::ranges::count(row.before_comment(), text.back()) == padding;
}

// The number of lines up to the last title. One that could be a row of letters is a title only above a whole grid.
std::size_t length_of_titles(std::span<const Line> lines, bool has_own_names) {
  const auto is_row = [](const Line& line) { return !line.is_blank() && may_be_grid_line(line); };
  std::size_t sure = 0;
  bool doubtful = false;
  for (std::size_t i = 0, titles = 0; i + 1 < lines.size() && titles < most_title_lines; ++i) {
    if (words_of(lines[i]).empty()) continue;
    if (!may_be_title(lines[i]) || (titles++ == 0 && is_plain_grid(lines))) break;
    const auto rest = lines.subspan(i + 1);
    const bool in_table = heads_table(lines[i], rest.front());
    if (has_own_names && !in_table) break;
    if (is_plain_grid(rest)) return i + 1;
    doubtful = doubtful || (is_row(lines[i]) && !in_table);
    if (!doubtful && (in_table || std::ranges::any_of(rest, is_row))) sure = i + 1;
  }
  return sure;
}

void refuse_several_puzzles(const Lines& lines) {
  if (lines.size() < 2 || std::ranges::any_of(lines, starts_statement)) return;
  Lines rows;
  for (const Line& line : lines) {
    if (!line.is_blank() && !may_be_title(line) && rows.size() < most_grid_lines) rows.push_back(line);
  }
  const bool are_all = rows.size() < most_grid_lines;
  for (const GridCut& cut : cuts_of_grid(rows)) {
    if (cut.size() < 2) continue;
    const std::size_t width = cut.front().size();
    const auto alike = std::ranges::count(cut, width, [](const GridRow& row) { return row.size(); });
    const bool one_a_line = is_whole_grid(width) && alike > 1 && (width > max_grid_size || 2 * cut.size() < width);
    const bool stacked = width >= min_grid_size && cut.size() > width && alike == std::ssize(cut) &&
                         (cut.size() % width == 0 || !are_all);
    if (!one_a_line && !stacked) continue;
    if (is_plain_grid(lines)) return;
    throw InputError(place_of_row(cut[one_a_line ? 1 : width]), "a second puzzle seems to start here",
                     one_a_line ? "give one, or use --batch"
                                : "give one, or put each on a line and use --batch; one tall grid needs `size:`");
  }
}

std::size_t find_in_any_case(const std::u32string& text, std::u32string_view word, std::size_t from) {
  const auto lower = [](char32_t c) -> char32_t { return c >= U'A' && c <= U'Z' ? c - U'A' + U'a' : c; };
  const auto matches = [&](char32_t c, char32_t wanted) { return lower(c) == wanted; };
  const auto found =
      std::search(text.begin() + static_cast<std::ptrdiff_t>(from), text.end(), word.begin(), word.end(), matches);
  return found == text.end() ? std::u32string_view::npos : static_cast<std::size_t>(found - text.begin());
}

}  // namespace

std::u32string without_fence(std::u32string text) {
  using Tag = std::u32string_view;
  constexpr Tag spaces = U" \t\u00A0";
  constexpr Tag breaks = U"\r\n";
  const auto is_edge = [&](std::size_t at) { return at == Tag::npos || breaks.find(text[at]) != Tag::npos; };
  for (const auto& [opening, closing] : {std::pair<Tag, Tag>(U"```", U"```"), {U"[code]", U"[/code]"}}) {
    const std::size_t open = find_in_any_case(text, opening, 0);
    if (open == Tag::npos || (open > 0 && !is_edge(text.find_last_not_of(spaces, open - 1)))) continue;
    std::size_t body = open + opening.size();
    const std::size_t close = find_in_any_case(text, closing, body);
    if (close == Tag::npos || !is_edge(text.find_first_not_of(spaces, close + closing.size()))) continue;
    const std::size_t line_end = text.find_first_of(breaks, body);
    if (opening == closing && line_end < close) body = line_end;  // the name of a language
    text.erase(close, closing.size()).replace(open, body - open, body == line_end ? 0 : body - open, U' ');
  }
  return text;
}

bool brings_names(const Lines& lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    const StatementKind kind = kind_of(Scanner(line));
    return kind >= StatementKind::declaration && kind != StatementKind::draw;
  });
}

std::vector<Warning> unwrap(Lines& lines, bool has_more_names) {
  Warnings warnings;
  std::erase_if(lines, is_furniture);
  keep_puzzle_section(lines, warnings);
  for (Line& line : lines) {
    open_sudokuwiki_link(line);
    cut_remark(line, warnings);
    refuse_link_among_text(line);
  }
  settle_size_line(lines);
  const auto titles = std::span(lines).first(length_of_titles(lines, has_more_names || brings_names(lines)));
  for (const Line& line : titles) {
    if (!words_of(line).empty()) skip_words(line, "a title", warnings);
  }
  lines.erase(lines.begin(), lines.begin() + std::ssize(titles));
  refuse_several_puzzles(lines);
  return warnings;
}

}  // namespace satoku
