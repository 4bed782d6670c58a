// The marks' places in their lines give the outline of the board. Its grids are the fewest squares that cover it.
#include "language/gattai.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/grid_marks.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

using Silhouette = std::map<Cell, GridMark>;

// A table has an empty field for a hole, and must then spell its blanks. Elsewhere marks that end one above the other
// share a column, whatever gaps and borders lie between the columns.
Silhouette silhouette_of(const GridCut& cut) {
  if (cut.size() > max_board_size) return {};
  const bool is_table = any_mark(cut, [](const GridMark& mark) { return mark.text().empty(); });
  const auto is_blank = [](const GridMark& mark) {
    return mark.text() == "0" || (mark.text().size() == 1 && grid_blanks.find(mark.text()) != std::string_view::npos);
  };
  if (is_table && !any_mark(cut, is_blank)) return {};
  std::map<std::size_t, int> column_at;
  for (const GridRow& row : cut) {
    if (row.size() > max_board_size) return {};
    for (const GridMark& mark : row) column_at[mark.end] = 0;
  }
  if (!is_table && column_at.size() > max_board_size) return {};
  int columns = 0;
  for (auto& [end, column] : column_at) column = ++columns;

  Silhouette marks;
  int row = 0;
  for (const GridRow& line : cut) {
    ++row;
    int field = 0;
    for (const GridMark& mark : line) {
      ++field;
      if (!mark.text().empty()) marks.emplace(Cell{row, is_table ? field : column_at[mark.end]}, mark);
    }
  }
  return marks;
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

struct Tiling {
  Gattai squares;
  std::optional<GridMark> stray;  // the first mark that no square covers
  bool settled = false;           // otherwise `squares` are all that fit
};

// A square is a grid if it alone covers some cell. So is one that is centred on all that those leave, as in a windmill.
Tiling cover(const Silhouette& marks, int side, const Cells& corners) {
  Tiling found{.squares = {side, corners}};
  std::map<Cell, Cells> covering;
  const Geometry board(each(marks, [](const auto& mark) { return mark.first; }), {});
  for (const Cell corner : corners) {
    for (const Cell cell : board.within(square_at(corner, side))) covering[cell].push_back(corner);
  }
  std::set<Cell> needed;
  for (const auto& [cell, mark] : marks) {
    if (covering[cell].size() == 1) needed.insert(covering[cell].front());
    if (covering[cell].empty()) return {found.squares, mark};
  }
  // One whole rectangle is more likely a grid that lacks its `size:`.
  if (std::ssize(board.cells()) == board.height * board.width) return {};

  Cells left = board.cells();
  std::erase_if(left, [&](Cell cell) {
    return std::ranges::any_of(covering[cell], [&](Cell corner) { return needed.contains(corner); });
  });
  if (!left.empty()) {
    const auto hub = std::ranges::find_if(corners, [&](Cell corner) {
      return left.front().row + left.back().row == 2 * corner.row + side - 1 &&
             left.front().column + left.back().column == 2 * corner.column + side - 1 &&
             std::ranges::all_of(left, [&](Cell cell) { return square_at(corner, side).covers(cell); });
    });
    if (hub == corners.end()) return found;
    needed.insert(*hub);
  }
  const Cells fewest(needed.begin(), needed.end());
  return {.squares = {side, fewest, lines_of(fewest, side, board) != lines_of(corners, side, board)}, .settled = true};
}

// The grids are 9x9 if the marks allow that, since several may hold a larger square between them.
Tiling recognise(const GridCut& cut) {
  const Silhouette marks = silhouette_of(cut);
  const std::map<Cell, int> fitting = fitting_squares(marks);
  int largest = 0;
  for (const auto& [cell, side] : fitting) largest = std::max(largest, side);
  const bool has_high_digit = any_mark(
      cut, [](const GridMark& mark) { return mark.text().size() > 1 || (mark.text() >= "a" && mark.text() != "x"); });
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
  return cut.size() > min_grid_size &&
         (std::ranges::any_of(cut, differs) || any_mark(cut, [](const GridMark& mark) { return mark.text().empty(); }));
}

}  // namespace

std::string Gattai::header() const {
  return fmt::format("grids: {}", fmt::join(each(corners, [](Cell cell) { return to_string(cell); }), " "));
}

std::optional<Gattai> find_gattai(std::span<const Line> lines) {
  if (lines.size() <= min_grid_size) return std::nullopt;
  for (const GridCut& cut : cuts_of_grid(lines)) {
    if (!is_ragged(cut)) continue;
    if (Tiling found = recognise(cut); found.settled) return std::move(found.squares);
  }
  return std::nullopt;
}

void refuse_broken_gattai(std::span<const Line> lines) {
  for (const GridCut& cut : cuts_of_grid(lines)) {
    if (!is_ragged(cut)) continue;
    const auto [squares, stray, settled] = recognise(cut);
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
