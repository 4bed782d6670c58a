// Recognises and translates the forms that solvers and forums used before ISS.
#include "formats/iss/text_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "formats/grid/typed_grid.hpp"
#include "formats/iss/syntax.hpp"
#include "language/sizes.hpp"

namespace satoku::iss {
namespace {

constexpr std::size_t killer_side = 9;
constexpr std::size_t killer_cells = killer_side * killer_side;
constexpr std::string_view killer_sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
constexpr std::string_view killer_pointers = "`^'< >,v.";  // the 3x3 square around a cell

// n, if `count` is n to this power. Grids below 4x4 are too short to be told from other text.
std::size_t side_of(std::size_t count, int power) {
  for (std::size_t side = 4; side <= max_grid_size; ++side) {
    if ((power == 2 ? side * side : side * side * side) == count) return side;
  }
  return 0;
}

std::string cell_name(std::size_t index, std::size_t side) {
  constexpr std::string_view coordinates = "123456789abcdefghijklmnop";
  return {'R', coordinates[index / side], 'C', coordinates[index % side]};
}

void append_shape(std::size_t side, const Place& place, Source& out) {
  out.append(fmt::format(".Shape~{0}x{0}", side), place);
}

// A cell holds its cage's sum, or points at a neighbour in the same cage.
void translate_short_killer(const Source& source, Source& out) {
  const std::string_view text = source.text();
  std::map<std::size_t, std::string> cages;  // by the cell with the sum
  for (std::size_t cell = 0; cell < killer_cells; ++cell) {
    std::size_t head = cell;
    for (std::size_t steps = 0; head < killer_cells && killer_sums.find(text[head]) == Token::npos; ++steps) {
      const std::size_t way = killer_pointers.find(text[head]);
      const std::size_t next = head + way / 3 * killer_side + way % 3 - killer_side - 1;
      // A dot that leads off the grid marks a cell without a cage.
      if (steps > killer_cells || (next >= killer_cells && text[head] != '.')) {
        throw InputError(source.place(cell), "the pointers from this cell lead to no sum",
                         "make them end at the cell with the cage's sum");
      }
      head = next;
    }
    if (head < killer_cells) cages[head] += '~' + cell_name(cell, killer_side);
  }
  for (const auto& [head, cells] : cages) {
    out.append(fmt::format(".Cage~{}{}", killer_sums.find(text[head]), cells), source.place(head));
  }
}

// 3x3:d:k: and then, for each cell, 256 times the sum plus the number of the cage. The d is for both diagonals.
void translate_long_killer(const Source& source, Source& out) {
  std::vector<Token> fields = split(source.text(), ':');
  if (fields.back().empty()) fields.pop_back();
  if (fields.size() != killer_cells + 3 || fields[2] != "k" || !(fields[1].empty() || fields[1] == "d")) {
    throw InputError(source.place(source.text()), "this is no whole 3x3: killer",
                     "write 3x3::k: or 3x3:d:k:, and then 81 numbers with a colon after each");
  }
  if (fields[1] == "d") out.append(".Diagonal~1.Diagonal~-1", source.place(fields[1]));
  struct Cage {
    Token first;
    std::string text;
  };
  std::map<int, Cage> cages;
  for (std::size_t cell = 0; cell < killer_cells; ++cell) {
    const Token field = fields[cell + 3];
    const int code = field.empty() ? 0 : integer(field).value_or(-1);
    if (code < 0) {
      throw InputError(source.place(field), fmt::format("'{}' is no cell of a 3x3: killer", abridged(field)),
                       "write 256 times the sum, plus the number of the cage");
    }
    if (code / 256 == 0) continue;
    Cage& cage = cages.try_emplace(code % 256, Cage{field, fmt::format(".Cage~{}", code / 256)}).first->second;
    cage.text += '~' + cell_name(cell, killer_side);
  }
  for (const auto& [number, cage] : cages) out.append(cage.text, source.place(cage.first));
}

// n marks, n times each. With none twice in a row it is a solved grid.
bool is_layout(std::string_view text) {
  const std::size_t side = side_of(text.size(), 2);
  if (side == 0) return false;
  std::map<char, std::size_t> counts;
  std::set<std::pair<std::size_t, char>> in_rows;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (++counts[text[i]] > side || counts.size() > side) return false;
    in_rows.emplace(i / side, text[i]);
  }
  return in_rows.size() < text.size() && !counts.contains('.') && !counts.contains('~');
}

// Every mark is a digit of the grid, but for one kind of blank.
bool could_be_grid(std::string_view text) {
  const auto side = static_cast<int>(side_of(text.size(), 2));
  const char first = side < 10 ? '1' : 'A';
  std::set<char> blanks;
  for (const char mark : text) {
    if (mark < first || mark >= first + side) blanks.insert(mark);
  }
  return blanks.size() <= 1;
}

void append_layout(const Source& source, std::string_view layout, Source& out) {
  append_shape(side_of(layout.size(), 2), source.place(layout), out);
  out.append(fmt::format(".NoBoxes.Jigsaw~{}", layout), source.place(layout));
}

void translate_layout(const Source& source, Source& out) { append_layout(source, source.text(), out); }

void translate_jigsaw(const Source& source, Source& out) {
  const std::size_t half = source.text().size() / 2;
  translate_givens(source, source.text().substr(0, half), out);
  append_layout(source, source.text().substr(half), out);
}

void translate_solution(const Source& source, Source& out) { translate_givens(source, source.text().substr(1), out); }

// Each cell has n characters: its candidates, and dots or zeros. Broken into lines, it could be n grids, unless each
// candidate stands in its own position. 64 characters are an 8x8 grid.
bool is_pencil_marks(const Paragraph& paragraph) {
  const std::string_view text = paragraph.text;
  const std::size_t side = side_of(text.size(), 3);
  if (side < 5 || side > 9 || text.find_first_not_of("0123456789.") != Token::npos) return false;
  for (std::size_t i = 0; i < text.size() && !paragraph.unbroken; ++i) {
    if (text[i] != '.' && text[i] != '0' && text[i] != static_cast<char>('1' + i % side)) return false;
  }
  return true;
}

void translate_pencil_marks(const Source& source, Source& out) {
  const std::size_t side = side_of(source.text().size(), 3);
  append_shape(side, source.place(0), out);
  for (std::size_t cell = 0; cell < side * side; ++cell) {
    std::string marks(source.text().substr(cell * side, side));
    std::erase_if(marks, [](char mark) { return mark == '.' || mark == '0'; });
    if (marks.size() == side && std::string_view("123456789").starts_with(marks)) continue;  // any digit
    out.append(fmt::format(".~{}_{}", cell_name(cell, side), fmt::join(marks, "_")), source.place(cell * side));
  }
}

bool is_short_killer(std::string_view text) {
  // Commas and dots alone are no sign of one: typed grids have them.
  return text.size() == killer_cells && text.find_first_of("<>^v`'") != Token::npos &&
         std::ranges::all_of(
             text, [](char c) { return killer_sums.find(c) != Token::npos || killer_pointers.find(c) != Token::npos; });
}

}  // namespace

Translation find_translation(const Paragraph& paragraph) {
  const std::string_view text = paragraph.text;
  const std::size_t half = text.size() / 2;
  const auto is_mark = [](unsigned char c) { return std::isalnum(c) != 0; };
  if (text.starts_with("3x3:")) return translate_long_killer;
  if (text.starts_with('=') && side_of(text.size() - 1, 2) != 0 && paragraph.unbroken) return translate_solution;
  if (is_short_killer(text)) return translate_short_killer;
  if (text.size() % 2 == 0 && is_layout(text.substr(half)) && could_be_grid(text.substr(0, half))) {
    return translate_jigsaw;
  }
  if (is_layout(text) && std::ranges::all_of(text, is_mark) && !(paragraph.alone && could_be_grid(text))) {
    return translate_layout;
  }
  return is_pencil_marks(paragraph) ? translate_pencil_marks : nullptr;
}

void translate_givens(const Source& source, std::string_view grid, Source& out) {
  const Place place = source.place(grid);
  const std::u32string indent(static_cast<std::size_t>(place.column) - 1, U' ');
  translate_grid(std::array{Line(place.file, place.line, indent + std::u32string(grid.begin(), grid.end()))}, out);
}

void translate_grid(std::span<const Line> lines, Source& out) {
  const TypedGrid grid = read_typed_grid(lines, std::nullopt);
  const auto side = static_cast<std::size_t>(grid.geometry.width);
  append_shape(side, grid.entries.front().place, out);
  for (std::size_t cell = 0; cell < grid.entries.size(); ++cell) {
    const auto& [value, place, candidates, is_query] = grid.entries[cell];
    if (!candidates.empty())
      out.append(fmt::format(".~{}_{}", cell_name(cell, side), fmt::join(candidates, "_")), place);
  }
}

}  // namespace satoku::iss
