// The names of cells and of the entries of unknowns.
#include "puzzle/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "puzzle/total.hpp"

namespace satoku {

Cells cells_named(const Clue& clue) {
  Cells cells;
  for (const Cells& group : clue.groups) cells.insert(cells.end(), group.begin(), group.end());
  for (const Clue& part : clue.parts) {
    for (const Cell cell : cells_named(part)) cells.push_back(cell);
  }
  return cells;
}

Cells board_cells(const Clue& clue) {
  Cells cells = cells_named(clue);
  std::erase_if(cells, [](Cell cell) { return cell.sheet != 0; });
  return cells;
}

std::optional<int> Unknown::entry_between(Cell a, Cell b) const {
  const std::pair wanted = form == Form::path || a < b ? std::pair(a, b) : std::pair(b, a);
  const auto found = std::ranges::lower_bound(edges, wanted);
  if (found == edges.end() || *found != wanted) return std::nullopt;
  return static_cast<int>(found - edges.begin()) + 1;
}

std::string Meaning::name_of(Cell cell) const {
  if (cell.sheet == 0) return to_string(cell);
  const Unknown& unknown = unknowns.at(static_cast<std::size_t>(cell.sheet) - 1);
  if (unknown.form == Unknown::Form::scalar || (unknown.is_drawn() && is_whole_unknown(cell))) return unknown.name;
  if (unknown.form >= Unknown::Form::per_edge) {
    const auto& [a, b] = unknown.edges.at(static_cast<std::size_t>(cell.column) - 1);
    return fmt::format("{}[{},{}]", unknown.name, to_string(a), to_string(b));
  }
  if (unknown.form == Unknown::Form::per_cell) return fmt::format("{}[{}]", unknown.name, to_string(cell));
  if (unknown.height == 1 && cell.row == 1) return fmt::format("{}[{}]", unknown.name, cell.column);
  return fmt::format("{}[{},{}]", unknown.name, cell.row, cell.column);
}

std::string Meaning::spell(const Argument& argument) const {
  if (const auto* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* total = std::get_if<Domain>(&argument)) return spell_total(*total);
  if (const auto* numbers = std::get_if<std::vector<int>>(&argument)) return fmt::to_string(fmt::join(*numbers, " "));
  if (const auto* text = std::get_if<std::string>(&argument)) return *text;
  if (const auto* numeral = std::get_if<Numeral>(&argument)) return numeral->digits;
  if (const auto* unknown = std::get_if<Cell>(&argument)) return name_of(*unknown);
  return std::holds_alternative<Open>(argument) ? "?" : "";
}

Cells Meaning::entries(int sheet) const {
  if (sheet == 0) return geometry.cells();
  const Unknown& unknown = unknowns.at(static_cast<std::size_t>(sheet) - 1);
  Cells all;
  for (int row = 1; row <= unknown.height; ++row) {
    for (int column = 1; column <= unknown.width; ++column) all.push_back({row, column, sheet});
  }
  if (unknown.form == Unknown::Form::per_cell) std::erase_if(all, [&](Cell cell) { return !geometry.contains(cell); });
  return all;
}

}  // namespace satoku
