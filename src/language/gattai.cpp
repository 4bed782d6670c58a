// The marks' places in their lines give the outline of the board. Its grids are the largest squares that fit in it.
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

// The largest squares whose boxes line up with those of a grid at r1c1.
Gattai largest_squares(const Silhouette& marks) {
  std::map<Cell, int> side_from;  // of the largest square that has this top left cell
  int side = 0;
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    const Cell cell = mark->first;
    const int beyond =
        std::min({side_from[cell + Step{0, 1}], side_from[cell + Step{1, 0}], side_from[cell + Step{1, 1}]});
    side = std::max(side, side_from[cell] = beyond + 1);
  }
  if (side < min_grid_size || side > max_grid_size) return {};
  const std::vector<Cells> boxes = Geometry::standard(side).boxes;
  if (boxes.empty()) return {};
  const Cell box = boxes.front().back();
  Gattai squares{.side = side};
  for (const auto& [cell, fitting] : side_from) {
    if (fitting == side && (cell.row - 1) % box.row == 0 && (cell.column - 1) % box.column == 0)
      squares.corners.push_back(cell);
  }
  return squares;
}

Rectangle square_at(Cell corner, int side) { return {corner, corner + Step{side - 1, side - 1}}; }

std::set<Cells> lines_of(const Gattai& gattai, Geometry board) {
  for (const Cell corner : gattai.corners) board.add_grid(corner, square_at(corner, gattai.side).last);
  std::set<Cells> lines(board.rows.begin(), board.rows.end());
  lines.insert(board.columns.begin(), board.columns.end());
  return lines;
}

struct Recognition {
  Gattai squares;
  std::optional<GridMark> stray;  // the first mark that is in none of them
  bool certain = false;           // a square that others cover might be no grid, so it must add no house to theirs
};

Recognition recognise(const GridCut& cut) {
  const Silhouette marks = silhouette_of(cut);
  Recognition found{.squares = largest_squares(marks)};
  if (found.squares.corners.empty()) return found;
  const Geometry board(each(marks, [](const auto& mark) { return mark.first; }), {});
  std::set<Cell> needed;
  for (const auto& [cell, mark] : marks) {
    const auto covers = [&, at = cell](Cell corner) { return square_at(corner, found.squares.side).covers(at); };
    const auto covering = std::ranges::count_if(found.squares.corners, covers);
    if (covering == 1) needed.insert(*std::ranges::find_if(found.squares.corners, covers));
    if (covering > 0) continue;
    found.stray = mark;
    return found;
  }
  const Gattai least{found.squares.side, {needed.begin(), needed.end()}};
  // One whole rectangle is more likely a grid that lacks its `size:`.
  found.certain = std::ssize(board.cells()) < board.height * board.width &&
                  lines_of(least, board) == lines_of(found.squares, board);
  return found;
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

std::optional<Gattai> find_gattai(std::span<const Line> lines) {
  if (lines.size() <= min_grid_size) return std::nullopt;
  for (const GridCut& cut : cuts_of_grid(lines)) {
    if (!is_ragged(cut)) continue;
    if (Recognition found = recognise(cut); found.certain) return std::move(found.squares);
  }
  return std::nullopt;
}

void refuse_broken_gattai(std::span<const Line> lines) {
  for (const GridCut& cut : cuts_of_grid(lines)) {
    if (!is_ragged(cut)) continue;
    const auto [squares, stray, certain] = recognise(cut);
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
    if (std::ranges::all_of(cut, [&](const GridRow& row) {
          return row.size() == cut.front().size() && row.front().end == cut.front().front().end;
        }))
      continue;
    const GridMark& first = cut.front().front();
    throw InputError(first.place(), "this shape does not tell which of its squares are grids",
                     fmt::format("name their top left cells; all of them would be `grids: {}`",
                                 fmt::join(each(squares.corners, [](Cell cell) { return to_string(cell); }), " ")));
  }
}

}  // namespace satoku
