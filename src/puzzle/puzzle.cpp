// The names of cells and of the entries of unknowns.
#include "puzzle/puzzle.hpp"

#include <fmt/core.h>

#include <cstddef>

namespace satoku {

std::string Puzzle::name_of(Cell cell) const {
  if (cell.sheet == 0) return to_string(cell);
  const Unknown& unknown = unknowns.at(static_cast<std::size_t>(cell.sheet) - 1);
  if (unknown.form == Unknown::Form::scalar) return unknown.name;
  if (unknown.form == Unknown::Form::per_cell) return fmt::format("{}[{}]", unknown.name, to_string(cell));
  if (unknown.height == 1 && cell.row == 1) return fmt::format("{}[{}]", unknown.name, cell.column);
  return fmt::format("{}[{},{}]", unknown.name, cell.row, cell.column);
}

Cells Puzzle::entries(int sheet) const {
  if (sheet == 0) return geometry.cells();
  const Unknown& unknown = unknowns.at(static_cast<std::size_t>(sheet) - 1);
  Cells all;
  for (int row = 1; row <= unknown.height; ++row) {
    for (int column = 1; column <= unknown.width; ++column) all.push_back({row, column, sheet});
  }
  return all;
}

}  // namespace satoku
