// Overlapping grids. The marks' places in their lines give the outline of the board. Its grids are the fewest squares
// that cover it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/grid/marks.hpp"
#include "formats/grid/typed_grid.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

using Silhouette = std::map<Cell, GridMark>;

bool is_high_digit(const GridMark& mark) {
  return mark.text().size() > 1 || (mark.text() >= "a" && mark.text() != "x");
}

// `column_of` takes a mark and its number in its row, and gives 0 to leave it out.
Silhouette placed_marks(const GridCut& cut, auto column_of) {
  Silhouette marks;
  for (int row = 0; row < std::ssize(cut); ++row) {
    for (int field = 0; const GridMark& mark : cut[row]) {
      if (const int column = column_of(mark, ++field); column > 0) marks.emplace(Cell{row + 1, column}, mark);
    }
  }
  return marks;
}

bool exceeds_board(const GridCut& cut) {
  return cut.size() > max_board_size ||
         std::ranges::any_of(cut, [](const GridRow& row) { return row.size() > max_board_size; });
}

// A table has an empty field for a hole, and must then spell its blanks. Elsewhere marks that end one above the other
// share a column, whatever gaps and borders lie between the columns.
Silhouette silhouette_of(const GridCut& cut) {
  if (exceeds_board(cut)) return {};
  const bool is_table = any_mark(cut, &GridMark::is_empty);
  if (is_table && !any_mark(cut, spells_blank)) return {};
  std::map<std::size_t, int> column_at;
  for (const GridRow& row : cut) {
    for (const GridMark& mark : row) column_at[mark.end] = 0;
  }
  if (!is_table && column_at.size() > max_board_size) return {};
  int columns = 0;
  for (auto& [end, column] : column_at) column = ++columns;

  return placed_marks(cut, [&](const GridMark& mark, int field) {
    return mark.is_empty() ? 0 : is_table ? field : column_at[mark.end];
  });
}

// By top left cell: the side of the largest square that fits.
std::map<Cell, int> fitting_squares(const Silhouette& marks) {
  std::map<Cell, int> sides;
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    const Cell cell = mark->first;
    sides[cell] = 1 + std::min({sides[cell + Step{0, 1}], sides[cell + Step{1, 0}], sides[cell + Step{1, 1}]});
  }
  return sides;
}

// Of the squares of this side whose boxes line up with those of a grid at r1c1.
Cells aligned_corners(const std::map<Cell, int>& fitting, int side) {
  if (side < min_grid_size || side > max_grid_size) return {};
  const std::vector<Cells> boxes = Geometry::standard(side).boxes;
  if (boxes.empty()) return {};
  const Cell box = boxes.front().back();
  Cells corners;
  for (const auto& [cell, largest] : fitting) {
    if (largest >= side && (cell.row - 1) % box.row == 0 && (cell.column - 1) % box.column == 0)
      corners.push_back(cell);
  }
  return corners;
}

Rectangle square_at(Cell corner, int side) { return {corner, corner + Step{side - 1, side - 1}}; }

std::set<Cells> lines_of(const Cells& corners, int side, Geometry board) {
  for (const Cell corner : corners) board.add_grid(corner, square_at(corner, side).last);
  std::set<Cells> lines(board.rows.begin(), board.rows.end());
  lines.insert(board.columns.begin(), board.columns.end());
  return lines;
}

// In a row or a column, so that the square is no grid.
bool repeats_digit(const Silhouette& marks, Rectangle square) {
  std::set<std::pair<int, std::string_view>> in_rows;
  std::set<std::pair<int, std::string_view>> in_columns;
  return std::ranges::any_of(marks, [&](const auto& entry) {
    const auto& [cell, mark] = entry;
    return square.covers(cell) && !spells_blank(mark) && !mark.is_empty() &&
           !(in_rows.emplace(cell.row, mark.text()).second && in_columns.emplace(cell.column, mark.text()).second);
  });
}

struct Tiling {
  Gattai squares;
  std::optional<GridMark> stray;  // the first mark that no square covers
  bool settled = false;           // otherwise `squares` are all that fit
};

// A square is a grid if it alone covers some cell. So is one that is centred on all that those leave, as in a windmill.
Tiling cover(const Silhouette& marks, int side, const Cells& corners) {
  const Gattai all{side, corners};
  for (const auto& [cell, mark] : marks) {
    if (all.grids_at(cell).empty()) return {all, mark};
  }
  const Geometry board(each(marks, [](const auto& mark) { return mark.first; }), {});
  // One whole rectangle is more likely a grid that lacks its `size:`.
  if (std::ssize(board.cells()) == board.height * board.width) return {};

  Gattai grids = all.needed_for(board.cells());
  Cells left = board.cells();
  std::erase_if(left, [&](Cell cell) { return !grids.grids_at(cell).empty(); });
  if (!left.empty()) {
    const auto hub = std::ranges::find_if(corners, [&](Cell corner) {
      return left.front().row + left.back().row == 2 * corner.row + side - 1 &&
             left.front().column + left.back().column == 2 * corner.column + side - 1 &&
             std::ranges::all_of(left, [&](Cell cell) { return square_at(corner, side).covers(cell); });
    });
    if (hub == corners.end()) return {all};
    grids.corners.insert(std::ranges::upper_bound(grids.corners, *hub), *hub);
  }
  Cells possible = corners;
  std::erase_if(possible, [&](Cell corner) {
    return !std::ranges::binary_search(grids.corners, corner) && repeats_digit(marks, square_at(corner, side));
  });
  if (left.empty() && lines_of(grids.corners, side, board) != lines_of(possible, side, board)) {
    grids.doubt = InputError(marks.begin()->second.place(), "this shape does not tell which of its squares are grids",
                             fmt::format("name their top left cells; the fewest would be `{}`, and all of them `{}`",
                                         grids.header(), all.header()));
  }
  return {.squares = grids, .settled = true};
}

// The grids are 9x9 if the marks allow that, since several may hold a larger square between them.
Tiling recognise(const Silhouette& marks) {
  const std::map<Cell, int> fitting = fitting_squares(marks);
  int largest = 0;
  for (const auto& [cell, side] : fitting) largest = std::max(largest, side);
  const bool has_high_digit = std::ranges::any_of(marks, [](const auto& mark) { return is_high_digit(mark.second); });
  Tiling first;
  for (const int side : {has_high_digit ? 0 : usual_size, largest}) {
    const Cells corners = aligned_corners(fitting, side);
    if (corners.empty()) continue;
    Tiling found = cover(marks, side, corners);
    if (found.settled) return found;
    if (first.squares.corners.empty()) first = std::move(found);
  }
  return first;
}

// Rows of one length that start and end together are a plain grid, which is by far the commonest case.
bool is_ragged(const GridCut& cut) {
  const auto differs = [&](const GridRow& row) {
    return row.size() != cut.front().size() || row.front().end != cut.front().front().end;
  };
  return cut.size() > min_grid_size && (std::ranges::any_of(cut, differs) || any_mark(cut, &GridMark::is_empty));
}

// Where the holes have marks too, each mark's place is its number in its row. One line is a square.
Silhouette marks_by_count(const GridCut& cut) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cut.front().size())));
  if (cut.size() == 1 && side * side != cut.front().size()) return {};
  const GridCut rows = cut.size() == 1 ? in_rows_of(side, cut.front()) : cut;
  return exceeds_board(rows) ? Silhouette() : placed_marks(rows, [](const GridMark&, int field) { return field; });
}

// Of two kinds of blank, such as 0 and a dot, one may stand for the holes.
std::optional<Gattai> gattai_with_marked_holes(const Silhouette& all) {
  std::set<std::string_view> blanks;
  for (const auto& [cell, mark] : all) {
    if (spells_blank(mark)) blanks.insert(mark.text());
  }
  if (blanks.size() < 2) return std::nullopt;
  for (const std::string_view hole : blanks) {
    Silhouette marks = all;
    std::erase_if(marks, [&](const auto& mark) { return mark.second.text() == hole; });
    Tiling found = recognise(marks);
    const auto is_too_high = [&](const auto& mark) {
      const std::string_view text = mark.second.text();
      return text.size() == 1 && is_digit(text[0]) && text[0] - '0' > found.squares.side;
    };
    if (found.settled && found.squares.corners.size() > 1 && std::ranges::none_of(marks, is_too_high))
      return std::move(found.squares);
  }
  return std::nullopt;
}

// No other puzzle of 21x21 marks keeps to the digits up to 9, has some in each corner, and none where these holes are.
std::optional<Gattai> samurai_with_blank_holes(const Silhouette& marks) {
  constexpr int side = 21;
  if (std::ssize(marks) != std::ptrdiff_t{side} * side || marks.rbegin()->first != Cell{side, side})
    return std::nullopt;
  const Gattai samurai{usual_size, {{1, 1}, {1, 13}, {7, 7}, {13, 1}, {13, 13}}};
  Cells filled;
  for (const auto& [cell, mark] : marks) {
    if (spells_blank(mark) || mark.is_empty()) continue;
    if (samurai.grids_at(cell).empty() || is_high_digit(mark)) return std::nullopt;
    filled.push_back(cell);
  }
  Cells outer = samurai.needed_for(filled).corners;
  std::erase(outer, Cell{7, 7});
  return outer.size() == 4 ? std::optional(samurai) : std::nullopt;
}

// 15 rows of 21, say, with one mark for blanks and holes.
bool may_be_oblong_gattai(const GridCut& cut) {
  const auto fits = [](std::size_t length) { return length >= usual_size && length % 3 == 0; };
  return !cut.empty() && fits(cut.size()) && fits(cut.front().size()) && cut.size() != cut.front().size() &&
         !is_ragged(cut) && !any_mark(cut, is_high_digit);
}

}  // namespace

Cells Gattai::grids_at(Cell cell) const {
  Cells covering = corners;
  std::erase_if(covering, [&](Cell corner) { return !square_at(corner, side).covers(cell); });
  return covering;
}

Gattai Gattai::needed_for(const Cells& cells) const {
  std::set<Cell> needed;
  for (const Cell cell : cells) {
    if (const Cells covering = grids_at(cell); covering.size() == 1) needed.insert(covering.front());
  }
  return {side, {needed.begin(), needed.end()}};
}

std::string Gattai::header() const {
  return fmt::format("grids: {}", fmt::join(each(corners, [](Cell cell) { return to_string(cell); }), " "));
}

std::optional<Gattai> find_gattai(std::span<const Line> lines) {
  // The test of length spares a batch of classics all this work.
  const auto is_long = [](const Line& line) {
    return std::ssize(line.plain()) > 2 * std::ptrdiff_t{usual_size} * usual_size;
  };
  if (lines.size() <= min_grid_size && std::ranges::none_of(lines, is_long)) return std::nullopt;
  for (const GridCut& cut : cuts_of_grid(lines)) {
    if (cut.empty()) continue;
    if (Tiling found = is_ragged(cut) ? recognise(silhouette_of(cut)) : Tiling(); found.settled)
      return std::move(found.squares);
    const Silhouette marks = marks_by_count(cut);
    if (auto found = gattai_with_marked_holes(marks)) return found;
    if (auto found = samurai_with_blank_holes(marks)) return found;
  }
  return std::nullopt;
}

void refuse_broken_gattai(std::span<const Line> lines) {
  for (const GridCut& cut : cuts_of_grid(lines)) {
    if (may_be_oblong_gattai(cut)) {
      throw InputError(cut.front().front().place(),
                       fmt::format("this grid has {} rows of {} cells", cut.size(), cut.front().size()),
                       fmt::format("if it is overlapping grids, name their top left cells, as in `grids: r1c1 r1c4`; "
                                   "if it is one, add `size: {}x{}`",
                                   cut.size(), cut.front().size()));
    }
    if (!is_ragged(cut)) continue;
    const auto [squares, stray, settled] = recognise(silhouette_of(cut));
    // One grid and a few marks more or less is a slip in that grid, and has a better error as such.
    if (squares.corners.empty() || std::ssize(cut) < squares.side + 2 || (stray && cut.size() <= usual_size + 1))
      continue;
    if (stray) {
      throw InputError(
          stray->place(),
          fmt::format("these seem to be overlapping {0}x{0} grids, but the one with this cell is not whole",
                      squares.side),
          "line up the columns, with . for each blank and spaces where there is no cell, or add `size:` and `grids:`");
    }
    const GridMark& first = cut.front().front();
    throw InputError(first.place(), "this shape does not tell which of its squares are grids",
                     fmt::format("name their top left cells; all of them would be `{}`", squares.header()));
  }
}

}  // namespace satoku
