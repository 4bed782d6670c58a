#include "formats/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

bool is_latin(const Cells& cells, const std::map<Cell, int>& digits) {
  std::set<std::pair<int, int>> in_rows;
  std::set<std::pair<int, int>> in_columns;
  return std::ranges::all_of(cells, [&](Cell cell) {
    const auto digit = digits.find(cell);
    return digit == digits.end() ||
           (in_rows.emplace(cell.row, digit->second).second && in_columns.emplace(cell.column, digit->second).second);
  });
}

}  // namespace

Rectangle rectangle_around(const std::set<Cell>& cells) {
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  return {{cells.begin()->row, left.column}, {cells.rbegin()->row, right.column}};
}

Cells places_in(Rectangle area) {
  Cells inside;
  for (int row = area.first.row; row <= area.last.row; ++row) {
    for (int column = area.first.column; column <= area.last.column; ++column) inside.push_back({row, column});
  }
  return inside;
}

std::optional<Cell> take_cell_name(std::string_view& text) {
  std::string_view rest = text;
  const auto take = [&](char letter, int& number) {
    if (!rest.starts_with(letter)) return false;
    const auto [end, error] = std::from_chars(rest.data() + 1, rest.data() + rest.size(), number);
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return error == std::errc();
  };
  Cell cell;
  if (!take('r', cell.row) || !take('c', cell.column)) return std::nullopt;
  text = rest;
  return cell;
}

std::set<Cell> cells_of_regions(const std::vector<Cells>& regions) {
  std::set<Cell> cells;
  for (const Cells& region : regions) cells.insert(region.begin(), region.end());
  return cells;
}

std::vector<Rectangle> find_grids(int side, const std::set<Cell>& cells, const std::vector<Cells>& regions,
                                  const std::map<Cell, int>& digits) {
  std::vector<Rectangle> grids;
  std::map<Cell, int> cover;
  for (const Cell corner : cells) {
    const Rectangle square{corner, corner + Step{side - 1, side - 1}};
    const auto is_cut = [&](const Cells& region) {
      const auto inside = std::ranges::count_if(region, [&](Cell cell) { return square.covers(cell); });
      return inside > 0 && inside < std::ssize(region);
    };
    if (!cells.contains(square.last) || std::ranges::any_of(regions, is_cut)) continue;
    const Cells inside = places_in(square);
    if (!std::ranges::includes(cells, inside) || !is_latin(inside, digits)) continue;
    grids.push_back(square);
    for (const Cell cell : inside) ++cover[cell];
  }
  std::erase_if(grids, [&](const Rectangle& grid) {
    return std::ranges::all_of(places_in(grid), [&](Cell cell) { return cover[cell] > 1; });
  });
  return cells_of_regions(each(grids, places_in)) == cells ? grids : std::vector<Rectangle>();
}

Geometry board_of_grids(const std::vector<Rectangle>& grids, const Domain& digits) {
  const std::set<Cell> cells = cells_of_regions(each(grids, places_in));
  Geometry board({cells.begin(), cells.end()}, digits);
  for (const Rectangle& grid : grids) board.add_grid(grid.first, grid.last);
  return board;
}

std::string describe_grids(const std::vector<Rectangle>& grids) {
  return fmt::format("the {}x{} grid{} at {}", grids.front().height(), grids.front().width(),
                     grids.size() == 1 ? "" : "s",
                     fmt::join(each(grids, [](const Rectangle& grid) { return to_string(grid.first); }), ", "));
}

}  // namespace satoku
