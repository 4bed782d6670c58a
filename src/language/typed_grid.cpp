// Finds the cut of a typed grid that has the right shape, and gives its marks their values.
#include "language/typed_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>

#include "language/grid_marks.hpp"
#include "language/scanner.hpp"
#include "language/sizes.hpp"
#include "language/statement.hpp"
#include "language/unknowns.hpp"
#include "puzzle/total.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr int value_of_x = 'x' - 'a' + 1;

Place place_of_row(const std::vector<GridMark>& row) {
  return row.front().line->place(row.front().begin, row.back().end);
}

int inferred_side(const GridCut& cut) {
  const Place place = place_of_row(cut.front());
  if (cut.size() == 1) {
    const auto cells = static_cast<int>(cut.front().size());
    for (int size = min_grid_size; size <= max_grid_size; ++size) {
      if (size * size == cells) return size;
    }
    throw InputError(place, fmt::format("this grid has {} cell{}", cells, cells == 1 ? "" : "s"),
                     fmt::format("a 9x9 grid has 81, with . or 0 for each blank; sizes run from {} to {}",
                                 min_grid_size, max_grid_size));
  }
  // Trust the commonest length of a row, so that the error points at the row that differs.
  std::map<std::size_t, int> rows_of_length;
  for (const auto& row : cut) ++rows_of_length[row.size()];
  if (const auto square = rows_of_length.find(cut.size()); square != rows_of_length.end()) ++square->second;
  const auto size = static_cast<int>(
      std::ranges::max_element(rows_of_length, {}, [](const auto& entry) { return entry.second; })->first);
  if (size < min_grid_size || size > max_grid_size) {
    throw InputError(place, fmt::format("this grid has {} rows of {} cells", cut.size(), size),
                     fmt::format("give one square grid, of a size from {} to {}, or add `size: ROWSxCOLUMNS`",
                                 min_grid_size, max_grid_size));
  }
  return size;
}

std::vector<GridMark> marks_in_shape(const GridCut& cut, const Geometry& geometry) {
  const auto height = static_cast<std::size_t>(geometry.height);
  const auto width = static_cast<std::size_t>(geometry.width);
  const auto misshapen = [&](std::size_t row, const std::string& fault, std::size_t wanted) {
    return InputError(place_of_row(cut[row]), fault,
                      fmt::format("a {}x{} grid needs {}, with {} for each blank", height, width, wanted,
                                  geometry.digits.contains(0) ? "." : ". or 0"));
  };
  if (cut.size() == 1) {
    if (cut.front().size() == height * width) return cut.front();
    throw misshapen(0, fmt::format("this grid has {} cells", cut.front().size()), height * width);
  }
  std::vector<GridMark> marks;
  for (std::size_t row = 0; row < std::min(cut.size(), height); ++row) {
    if (cut[row].size() != width)
      throw misshapen(row, fmt::format("row {} has {} cells", row + 1, cut[row].size()), width);
    marks.insert(marks.end(), cut[row].begin(), cut[row].end());
  }
  if (cut.size() != height) {
    throw misshapen(std::min(cut.size() - 1, height), fmt::format("this grid has {} rows", cut.size()), height);
  }
  return marks;
}

bool is_blank_mark(std::string_view text) { return text.find_first_not_of(grid_blanks) == std::string_view::npos; }

bool is_letter_mark(std::string_view text) { return text.size() == 1 && is_letter(text[0]) && !is_blank_mark(text); }

// 0123456789ABCDEF with . for blanks is common elsewhere. Taking its zeros for blanks would drop givens in silence.
void refuse_zero_based(const std::vector<GridMark>& marks, const Geometry& geometry) {
  const auto zero = std::ranges::find(marks, "0", &GridMark::text);
  if (geometry.digits.max() <= 9 || geometry.digits.contains(0) || zero == marks.end()) return;
  if (std::ranges::none_of(marks, is_blank_mark, &GridMark::text)) return;
  throw InputError(zero->place(), "this grid has both 0 and another kind of blank, so 0 may be meant as a digit",
                   fmt::format("number the digits {}, and use one kind of blank, or add `digits: 0..{}`",
                               spell_total(geometry.digits), geometry.digits.size() - 1));
}

std::optional<int> value_of_mark(const GridMark& mark, int value_of_a, bool x_is_digit, const Domain& digits) {
  const std::string_view text = mark.text();
  if (x_is_digit && text == "x") return value_of_x;
  if (is_blank_mark(text)) return std::nullopt;
  std::optional<int> value;
  if (is_letter_mark(text)) value = text[0] - 'a' + value_of_a;
  if (text.size() <= widest_value && std::ranges::all_of(text, is_digit)) value = std::stoi(std::string(text));
  if (value && digits.contains(*value)) return value;
  if (value == 0) return std::nullopt;
  throw InputError(mark.place(),
                   fmt::format("'{}' is not a digit of this grid", mark.line->written(mark.begin, mark.end)),
                   fmt::format("write {}, or . for a blank", spell_total(digits)));
}

TypedGrid read_cut(const GridCut& cut, const Geometry& geometry) {
  TypedGrid grid{.geometry = geometry};
  const Domain& digits = geometry.digits;
  const std::vector<GridMark> marks = marks_in_shape(cut, geometry);
  refuse_zero_based(marks, geometry);
  const bool letters_only = !digits.contains(0) && std::ranges::none_of(marks, [](const GridMark& mark) {
    return mark.text().find_first_of("123456789") != std::string_view::npos;
  });
  const bool x_is_digit =
      letters_only && digits.contains(value_of_x) && std::ranges::any_of(marks, is_letter_mark, &GridMark::text);
  for (const GridMark& mark : marks) {
    grid.entries.push_back({value_of_mark(mark, letters_only ? 1 : 10, x_is_digit, digits), mark.place()});
  }
  return grid;
}

// What `read` makes of the first cut that it accepts.
template <class Read>
auto from_first_cut(std::span<const Line> lines, bool wide_values, Read read) {
  std::vector<InputError> faults;
  for (const GridCut& cut : cuts_of_grid(lines, wide_values)) {
    if (cut.empty()) continue;
    try {
      return read(cut);
    } catch (const InputError& fault) {
      faults.push_back(fault);
    }
  }
  if (!faults.empty()) throw InputError(faults.front());
  throw InputError(lines.front().place(0, 0), "this grid has no cells", "type its rows, with . or 0 for each blank");
}

// Beyond P, letters spell too many words. A row that needs them is long, and its cells come in equal bunches.
constexpr int plain_letters = 16;

bool is_long_even_row(std::string_view text) {
  std::size_t bunch = 0;
  std::size_t cells = 0;
  for (std::size_t begin = text.find_first_not_of(grid_separators); begin != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(grid_separators, begin), text.size());
    if (cells > 0 && end - begin != bunch) return false;
    bunch = end - begin;
    cells += bunch;
    begin = text.find_first_not_of(grid_separators, end);
  }
  return cells > plain_letters && text.find_first_of("123456789") == std::string_view::npos;
}

}  // namespace

// `x` and `v` are rules, but also a blank and a letter. As rules they go on with a cell, an entry or two names.
bool starts_statement(const Line& line) {
  Scanner scanner(line);
  const auto word = scanner.name();
  if (!word) return false;
  if (line.before_comment().find(':') != std::string_view::npos || *word == "end" || is_declaration(Scanner(line)))
    return true;
  if (is_language_statement(Scanner(line))) return true;
  if (!find_rule(*word)) return false;
  if (word->size() > 1) return true;
  for (int names = 0; names < 2; ++names) {
    scanner.skip_commas();
    if (scanner.cell()) return true;
    if (!scanner.name()) return false;
    if (scanner.symbol("[") || scanner.at_end()) return true;
  }
  return false;
}

bool may_be_grid_line(const Line& line) {
  if (starts_statement(line)) return false;
  const std::string_view text = line.before_comment();
  const auto strays =
      std::ranges::count_if(text, [](char c) { return is_letter(c) && c >= 'a' + plain_letters && c != 'x'; });
  if (strays == 0 || is_long_even_row(text)) return true;
  // One stray letter among digits is a slip within a grid, and gets a better error as such.
  if (!Scanner(line).name() && std::ranges::count_if(text, is_letter) == 1) return true;
  return std::ranges::count(text, ',') >= plain_letters && text.find_first_of("123456789") == std::string_view::npos;
}

bool may_be_layout_line(const Line& line) {
  if (line.is_blank() || starts_statement(line)) return false;
  Scanner scanner(line);  // a cell gives a misspelt rule away
  while (scanner.name() || scanner.numeral() || scanner.symbol("|") || scanner.symbol("..")) {
  }
  return !scanner.cell();
}

std::span<const Line> leading_grid_lines(std::span<const Line> lines) {
  return {lines.begin(), std::ranges::find_if_not(lines, may_be_grid_line)};
}

TypedGrid read_typed_grid(std::span<const Line> lines, const std::optional<Geometry>& geometry,
                          const std::function<Geometry(int)>& of_side) {
  return from_first_cut(lines, geometry && geometry->digits.max() > 9, [&](const GridCut& cut) {
    return read_cut(cut, geometry ? *geometry : of_side(inferred_side(cut)));
  });
}

int side_of_grid(std::span<const Line> lines) { return from_first_cut(lines, false, inferred_side); }

std::vector<GridMark> marks_of_grid(std::span<const Line> lines, const Geometry& geometry) {
  return from_first_cut(lines, true, [&](const GridCut& cut) { return marks_in_shape(cut, geometry); });
}

}  // namespace satoku
