// The cells that hold two digits, as Schrödinger cells do. A player can type only one.
#include <cstddef>

#include "render/link/formats.hpp"

namespace satoku::link {
namespace {

// The cells in which `second` adds one of the digits to the grid's. None, if that repeats a digit in a house.
std::set<Cell> cells_with_more(const Geometry& geometry, const ValueRows& grid, const ValueRows& second,
                               const Domain& digits) {
  std::set<Cell> cells;
  for (const House& house : geometry.houses()) {
    std::set<int> held;
    for (const Cell cell : house.cells) held.insert(entry_at(grid, cell));
    for (const Cell cell : house.cells) {
      const int own = entry_at(grid, cell);
      const int other = entry_at(second, cell);
      if (other == own || !digits.contains(other) || !geometry.digits.contains(own)) continue;
      if (!held.insert(other).second) return {};
      cells.insert(cell);
    }
  }
  return cells;
}

}  // namespace

std::set<Cell> cells_with_second_digit(const Puzzle& puzzle, const SolutionView& solution) {
  const Geometry& geometry = puzzle.geometry;
  std::set<Cell> cells;
  for (std::size_t i = 0; i < solution.unknowns.size(); ++i) {
    const Unknown& unknown = puzzle.unknowns[i];
    // The larger of two digits is never the least, nor the smaller the greatest, so either may stand for "none".
    const Domain& digits = geometry.digits;
    if (unknown.form != Unknown::Form::per_cell || (digits - unknown.domain).size() > 1) continue;
    for (const Domain& seconds : {digits, digits - Domain{digits.min()}, digits - Domain{digits.max()}})
      cells.merge(cells_with_more(geometry, solution.grid, solution.unknowns[i].rows, seconds));
  }
  return cells;
}

}  // namespace satoku::link
