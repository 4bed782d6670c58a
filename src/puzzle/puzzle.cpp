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
  return fmt::format("{}[{}]", unknown.name, (cell.row - 1) * unknown.width + cell.column);
}

}  // namespace satoku
