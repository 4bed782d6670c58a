// Cuts the lines of a typed grid into one mark for each cell. "12" may be one cell or two, and "-" a border or a blank,
// so there can be several cuts. The right one is the one that comes out in the shape of a grid.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "language/line.hpp"

namespace satoku {

struct GridMark {
  const Line* line;
  std::size_t begin;
  std::size_t end;                // equal to `begin` for an empty field
  bool lists_candidates = false;  // "149" is 1, 4 or 9

  std::string_view text() const { return std::string_view(line->plain()).substr(begin, end - begin); }
  bool is_empty() const { return begin == end; }
  std::string written() const { return line->written(begin, end); }
  Place place() const { return line->place(begin, end); }
};

using GridRow = std::vector<GridMark>;
using GridCut = std::vector<GridRow>;  // by line, without the lines that hold no cell

inline Place place_of_row(const GridRow& row) { return row.front().line->place(row.front().begin, row.back().end); }

GridCut in_rows_of(std::size_t width, const GridRow& line);  // requires that they come out even

struct GridShape {
  std::size_t rows = 0;
  std::size_t columns = 0;
};

template <class Predicate>
bool any_mark(const GridCut& cut, Predicate matches) {
  return std::ranges::any_of(cut, [&](const GridRow& row) { return std::ranges::any_of(row, matches); });
}

inline constexpr std::size_t widest_value = 2;  // in characters
inline constexpr std::string_view grid_blanks = "._*?x-";
inline constexpr std::string_view grid_separators = " \t,;|!+-=:[]\"'";

inline bool spells_blank(const GridMark& mark) {
  return mark.text() == "0" || (mark.text().size() == 1 && grid_blanks.find(mark.text()) != std::string_view::npos);
}

GridRow words_among_separators(const Line& line);

// The likeliest first; some may be empty. The marks point into `lines`. `wide_values`: some may take two
// characters, however small the grid. `shape` is the one that the puzzle states.
std::vector<GridCut> cuts_of_grid(std::span<const Line> lines, bool wide_values = false,
                                  std::optional<GridShape> shape = std::nullopt);

// frame.cpp: the mark of a blank is one space, or empty. Nothing unless the bars line up, the digits stand in columns
// between them, and no blank is spelt in another way.
GridCut by_frame(std::span<const Line> lines, std::optional<GridShape> shape);

// table.cpp: what a spreadsheet adds around a grid, and what it leaves out.

// A side that puzzles often have, so that a table of it is more likely the grid than a grid with a margin.
constexpr bool is_usual_side(std::size_t side) { return side == 4 || side == 6 || side == 9 || side == 16; }

// The rows and columns from the first field that is not empty to the last. There are none in an empty table.
struct TableExtent {
  std::size_t top = 0;
  std::size_t left = 0;
  GridShape shape;
};
TableExtent extent_of(const GridCut& table);

// Each of these gives nothing where it does not apply, or where the result would be a guess.

// Fills rows that stop at their last digit.
std::optional<GridCut> with_full_rows(GridCut table, std::optional<GridShape> shape);

// Drops a first row or column that counts 1, 2, 3 or 0, 1, 2 or A, B, C beside a square.
std::optional<GridCut> without_headings(const GridCut& table);

// Drops the empty fields around a grid that spells out its blanks.
std::optional<GridCut> without_empty_fields(const GridCut& table);

// Drops empty rows and columns from the edges, down to the shape or else to a square.
std::optional<GridCut> without_margins(const GridCut& table, std::optional<GridShape> shape);

}  // namespace satoku
