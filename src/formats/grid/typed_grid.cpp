// Finds the cut of a typed grid that has the right shape, and gives its marks their values.
#include "formats/grid/typed_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/sizes.hpp"
#include "language/statement.hpp"
#include "puzzle/counted.hpp"
#include "puzzle/total.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr int value_of_x = 'x' - 'a' + 1;

// An error in the shape of a cut, at one of its rows or else at the last.
InputError misshapen(const GridCut& cut, std::size_t row, const std::string& cause, const std::string& remedy) {
  const TableExtent used = extent_of(cut);
  const bool has_margin = used.shape.rows < cut.size() || used.left > 0;
  return {place_of_row(cut[std::min(row, cut.size() - 1)]), cause,
          remedy + (has_margin ? ", and no margin of empty rows or columns" : "")};
}

int inferred_side(const GridCut& cut) {
  if (cut.size() == 1) {
    const std::size_t cells = cut.front().size();
    if (is_whole_grid(cells)) return static_cast<int>(std::lround(std::sqrt(cells)));
    throw misshapen(cut, 0, "this grid has " + counted(cells, "cell"),
                    fmt::format("a 9x9 grid has 81, with . or 0 for each blank; sizes run from {} to {}", min_grid_size,
                                max_grid_size));
  }
  // Trust the commonest length of a row, so that the error points at the row that differs.
  std::map<std::size_t, int> rows_of_length;
  for (const auto& row : cut) ++rows_of_length[row.size()];
  if (const auto square = rows_of_length.find(cut.size()); square != rows_of_length.end()) ++square->second;
  const auto size = static_cast<int>(
      std::ranges::max_element(rows_of_length, {}, [](const auto& entry) { return entry.second; })->first);
  if (size < min_grid_size || size > max_grid_size) {
    throw misshapen(cut, 0, fmt::format("this grid has {} rows of {} cells", cut.size(), size),
                    fmt::format("give one square grid, of a size from {} to {}, or add `size: ROWSxCOLUMNS`",
                                min_grid_size, max_grid_size));
  }
  return size;
}

bool is_blank_mark(std::string_view text) {
  return text == " " || text.find_first_not_of(grid_blanks) == std::string_view::npos;
}

// The marks stand in the columns of the board, with a blank at each hole. A row may stop at its last cell.
std::optional<GridRow> marks_at_places(const GridCut& cut, const Geometry& geometry) {
  const auto width = static_cast<std::size_t>(geometry.width);
  const bool is_one_line = cut.size() == 1 && std::ssize(cut.front()) == geometry.height * geometry.width;
  const GridCut rows = is_one_line ? in_rows_of(width, cut.front()) : cut;
  const auto is_typed = [&](Cell cell) { return std::ssize(rows[cell.row - 1]) >= cell.column; };
  if (std::ssize(rows) != geometry.height || !std::ranges::all_of(geometry.cells(), is_typed) ||
      std::ranges::any_of(rows, [&](const GridRow& row) { return row.size() > width; }))
    return std::nullopt;
  GridRow marks;
  for (int row = 1; row <= geometry.height; ++row) {
    int column = 0;
    for (const GridMark& mark : rows[row - 1]) {
      if (const Cell cell{row, ++column}; geometry.contains(cell)) {
        marks.push_back(mark);
      } else if (!is_blank_mark(mark.text()) && mark.text() != "0") {
        throw InputError(mark.place(), fmt::format("the board has no cell at {}", to_string(cell)),
                         "leave a space there, or write . for every hole");
      }
    }
  }
  return marks;
}

// Either every hole has a mark or none has, so that a row with one too few is not taken for the other kind.
GridRow marks_in_shape(const GridCut& cut, const Geometry& geometry) {
  const bool has_holes = std::ssize(geometry.cells()) != geometry.height * geometry.width;
  if (auto marks = has_holes ? marks_at_places(cut, geometry) : std::nullopt) return std::move(*marks);
  const auto needs = [&](std::size_t wanted) {
    return has_holes
               ? fmt::format("this board needs {}, with . for each blank and a space where there is no cell", wanted)
               : fmt::format("a {}x{} grid needs {}, with {} for each blank", geometry.height, geometry.width, wanted,
                             geometry.digits.contains(0) ? "." : ". or 0");
  };
  if (cut.size() == 1) {
    if (cut.front().size() == geometry.cells().size()) return cut.front();
    throw misshapen(cut, 0, fmt::format("this grid has {} cells", cut.front().size()), needs(geometry.cells().size()));
  }
  std::map<int, std::size_t> cells_in_row;
  for (const Cell cell : geometry.cells()) ++cells_in_row[cell.row];
  GridRow marks;
  std::size_t at = 0;
  for (const auto& [row, cells] : cells_in_row) {
    if (at == cut.size()) break;
    if (cut[at].size() != cells)
      throw misshapen(cut, at, fmt::format("row {} has {} cells", row, cut[at].size()), needs(cells));
    marks.insert(marks.end(), cut[at].begin(), cut[at].end());
    ++at;
  }
  if (cut.size() == cells_in_row.size()) return marks;
  throw misshapen(cut, at, fmt::format("this grid has {} rows", cut.size()), needs(cells_in_row.size()));
}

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
  throw InputError(mark.place(), fmt::format("'{}' is not a digit of this grid", mark.written()),
                   fmt::format("write {}, or . for a blank", spell_total(digits)));
}

std::vector<int> candidates_of_mark(const GridMark& mark, const Domain& digits) {
  std::vector<int> candidates;
  for (std::size_t i = mark.begin; i < mark.end; ++i) {
    if (const auto value = value_of_mark({mark.line, i, i + 1}, 10, false, digits)) candidates.push_back(*value);
  }
  if (candidates.empty()) throw InputError(mark.place(), "this cell has no candidate", "give it at least one");
  return candidates;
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
  std::map<std::string_view, int> blanks;
  int most_blanks = 0;
  for (const GridMark& mark : marks) {
    TypedGrid::Entry entry{.place = mark.place(), .is_query = mark.text() == "?"};
    if (mark.lists_candidates) {
      entry.candidates = candidates_of_mark(mark, digits);
      if (Domain(entry.candidates) == geometry.values()) entry.candidates.clear();
      if (most_blanks == 0) grid.blank = fmt::to_string(fmt::join(digits, ""));
    } else if (const auto value = value_of_mark(mark, letters_only ? 1 : 10, x_is_digit, digits)) {
      entry.candidates = {*value};
    }
    if (entry.candidates.size() == 1) entry.value = entry.candidates.front();
    if (entry.value && is_letter(mark.text().front())) grid.value_of_a = letters_only ? 1 : 10;
    if (entry.candidates.empty() && ++blanks[mark.text()] > most_blanks) {
      ++most_blanks;
      grid.blank = mark.written();
    }
    grid.entries.push_back(std::move(entry));
  }
  grid.doubt = doubt_about_plus_signs(marks, grid);
  return grid;
}

// The side of a smaller grid that a square table may hold between empty rows and columns. A sound puzzle shows all its
// digits but one; with fewer, only the commonest margin is suspected, that of a grid which starts at B2.
std::optional<std::size_t> side_within_margin(const GridCut& table, const TypedGrid& grid) {
  const TableExtent used = extent_of(table);
  std::size_t highest = 0;
  for (const auto& entry : grid.entries) highest = std::max(highest, static_cast<std::size_t>(entry.value.value_or(0)));
  const std::size_t least = std::max({used.shape.rows, used.shape.columns, highest, std::size_t{min_grid_size}});
  for (std::size_t side = least; highest > 0 && side < table.size(); ++side) {
    const bool starts_at_b2 = side + 1 == table.size() && used.top > 0 && used.left > 0;
    const bool is_likely = is_usual_side(side) || side == 8 || side == 12;
    if (is_likely && (side <= highest + 1 || starts_at_b2)) return side;
  }
  return std::nullopt;
}

// The used part of the table has this side, and as a grid of its own it would repeat a digit in a box.
bool breaks_box_within(const GridCut& table, const TypedGrid& grid, std::size_t side) {
  const TableExtent used = extent_of(table);
  if (used.shape.rows != side || used.shape.columns != side) return false;
  for (const Cells& box : Geometry::standard(static_cast<int>(side)).boxes) {
    std::set<int> seen;
    for (const Cell cell : box) {
      const auto& value = grid.entries[(used.top + cell.row - 1) * table.size() + used.left + cell.column - 1].value;
      if (value && !seen.insert(*value).second) return true;
    }
  }
  return false;
}

TypedGrid read_square_cut(const GridCut& cut, const std::function<Geometry(int)>& of_side) {
  TypedGrid grid = read_cut(cut, of_side(inferred_side(cut)));
  if (!grid.geometry.is_rectangle()) return grid;
  if (!grid.doubt) grid.doubt = doubt_about_square(marks_in_shape(cut, grid.geometry), grid);
  const auto side = side_within_margin(cut, grid);
  if (grid.doubt || !side || breaks_box_within(cut, grid, *side)) return grid;
  grid.doubt =
      InputError(place_of_row(cut.front()),
                 fmt::format("this may be a {0}x{0} grid, or a {1}x{1} grid with a margin of empty rows and columns",
                             cut.size(), *side),
                 fmt::format("remove the margin, or add `size: {}` if there is none", cut.size()));
  if (!is_usual_side(cut.size())) throw InputError(*grid.doubt);  // another cut may lose the margin
  return grid;
}

// What `read` makes of the first cut that it accepts.
template <class Read>
auto from_first_cut(std::span<const Line> lines, bool wide_values, std::optional<GridShape> shape, Read read) {
  std::vector<InputError> faults;
  for (const GridCut& cut : cuts_of_grid(lines, wide_values, shape)) {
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

bool is_long_even_row(const Line& line) {
  const auto bunches = each(words_among_separators(line), [](const GridMark& word) { return word.text().size(); });
  return !bunches.empty() && std::ranges::count(bunches, bunches.front()) == std::ssize(bunches) &&
         bunches.size() * bunches.front() > plain_letters;
}

}  // namespace

std::string TypedGrid::mark_for(std::optional<int> digit) const {
  if (!digit) return blank;
  const bool has_letter = value_of_a && *digit >= *value_of_a && *digit - *value_of_a <= 'Z' - 'A';
  return has_letter ? std::string(1, static_cast<char>('A' + *digit - *value_of_a)) : std::to_string(*digit);
}

bool is_whole_grid(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells)));
  return side * side == cells && side >= min_grid_size && side <= max_grid_size;
}

// `x` and `v` are rules, but also a blank and a letter. As rules they go on with a cell, an entry or two names.
bool starts_statement(const Line& line) {
  Scanner scanner(line);
  const auto word = scanner.name();
  if (!word) return false;
  if (line.before_comment().find(':') != std::string_view::npos || *word == "end") return true;
  if (kind_of(Scanner(line)) >= StatementKind::requirement) return true;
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
  if (strays == 0) return true;
  // One stray letter among digits is a slip within a grid, and gets a better error as such.
  if (!Scanner(line).name() && std::ranges::count_if(text, is_letter) == 1) return true;
  return text.find_first_of("123456789") == std::string_view::npos &&
         (is_long_even_row(line) || std::ranges::count(text, ',') >= plain_letters);
}

bool leads_to_cell(Scanner scanner) {
  while (scanner.name() || scanner.numeral() || scanner.symbol("|") || scanner.symbol("..") || scanner.symbol("?")) {
  }
  return scanner.cell().has_value();
}

bool may_be_layout_line(const Line& line) {
  return !line.is_blank() && !starts_statement(line) && !leads_to_cell(Scanner(line));
}

std::span<const Line> leading_grid_lines(std::span<const Line> lines) {
  return {lines.begin(), std::ranges::find_if_not(lines, may_be_grid_line)};
}

TypedGrid read_typed_grid(std::span<const Line> lines, const std::optional<Geometry>& geometry,
                          const std::function<Geometry(int)>& of_side) {
  if (!geometry) {
    TypedGrid grid =
        from_first_cut(lines, false, std::nullopt, [&](const GridCut& cut) { return read_square_cut(cut, of_side); });
    if (grid.doubt) throw InputError(*grid.doubt);
    return grid;
  }
  const GridShape shape{static_cast<std::size_t>(geometry->height), static_cast<std::size_t>(geometry->width)};
  return from_first_cut(lines, geometry->digits.max() > 9, shape,
                        [&](const GridCut& cut) { return read_cut(cut, *geometry); });
}

int side_of_typed_grid(std::span<const Line> lines) {
  return from_first_cut(lines, false, std::nullopt,
                        [](const GridCut& cut) { return read_square_cut(cut, Geometry::standard).geometry.width; });
}

int side_of_grid(std::span<const Line> lines) { return from_first_cut(lines, false, std::nullopt, inferred_side); }

std::vector<GridMark> marks_of_grid(std::span<const Line> lines, const Geometry& geometry) {
  return from_first_cut(lines, true, std::nullopt, [&](const GridCut& cut) { return marks_in_shape(cut, geometry); });
}

}  // namespace satoku
