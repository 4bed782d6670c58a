// The names of cells and of the entries of unknowns.
#include "puzzle/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "encodings/model/expressions.hpp"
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

bool names_unknown(const Clue& clue) {
  const auto has_entry = [](const Cells& group) { return std::ranges::any_of(group, &Cell::sheet); };
  return !clue.drawings.empty() || std::ranges::any_of(clue.groups, has_entry);
}

std::vector<GroupItem> items_of(const Clue& clue, std::size_t group) {
  std::vector<GroupItem> items(clue.groups[group].begin(), clue.groups[group].end());
  for (const NamedDrawing& drawing : clue.drawings) {
    if (drawing.group == group) items.emplace(items.begin() + static_cast<std::ptrdiff_t>(drawing.position), drawing);
  }
  return items;
}

const Domain* given_digits(const Clue& clue) {
  return clue.rule->assigns && !clue.layer && !names_unknown(clue) ? std::get_if<Domain>(&clue.arguments.front())
                                                                   : nullptr;
}

std::optional<std::size_t> Unknown::edge_between(Cell a, Cell b) const {
  const std::pair wanted = form == Form::path || a < b ? std::pair(a, b) : std::pair(b, a);
  const auto found = std::ranges::lower_bound(edges, wanted);
  if (found == edges.end() || *found != wanted) return std::nullopt;
  return found - edges.begin();
}

std::optional<Cell> Meaning::entry_between(int sheet, Cell a, Cell b) const {
  const std::optional<std::size_t> edge = unknown(sheet).edge_between(a, b);
  return edge ? std::optional(Cell{1, static_cast<int>(*edge) + 1, sheet}) : std::nullopt;
}

std::pair<Cell, Cell> Meaning::edge_of(Cell entry) const { return unknown(entry.sheet).edges.at(entry.column - 1); }

std::string Meaning::name_of(Cell cell) const {
  if (cell.sheet == 0) return to_string(cell);
  const Unknown& own = unknown(cell.sheet);
  if (own.form == Unknown::Form::scalar) return own.name;
  if (own.form >= Unknown::Form::per_edge)
    return fmt::format("{}[{},{}]", own.name, to_string(edge_of(cell).first), to_string(edge_of(cell).second));
  if (own.form == Unknown::Form::per_cell) return fmt::format("{}[{}]", own.name, to_string(cell.on(0)));
  if (own.height == 1 && cell.row == 1) return fmt::format("{}[{}]", own.name, cell.column);
  return fmt::format("{}[{},{}]", own.name, cell.row, cell.column);
}

std::vector<std::string> Meaning::names_in(const Clue& clue, std::size_t group) const {
  return each(items_of(clue, group), [&](const GroupItem& item) {
    const auto* drawing = std::get_if<NamedDrawing>(&item);
    return drawing != nullptr ? unknown(drawing->sheet).name : name_of(std::get<Cell>(item));
  });
}

std::string Meaning::spell(const Argument& argument) const {
  if (const auto* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* total = std::get_if<Domain>(&argument)) return spell_total(*total);
  if (const auto* numbers = std::get_if<std::vector<int>>(&argument)) return fmt::to_string(fmt::join(*numbers, " "));
  if (const auto* text = std::get_if<std::string>(&argument)) return *text;
  if (const auto* numeral = std::get_if<Numeral>(&argument)) return numeral->digits;
  if (const auto* entry = std::get_if<Cell>(&argument)) return name_of(*entry);
  return std::holds_alternative<Open>(argument) ? "?" : "";
}

Cells Meaning::entries(int sheet) const {
  if (sheet == 0 || unknown(sheet).form == Unknown::Form::per_cell)
    return each(geometry.cells(), [&](Cell cell) { return cell.on(sheet); });
  Cells all;
  for (int row = 1; row <= unknown(sheet).height; ++row) {
    for (int column = 1; column <= unknown(sheet).width; ++column) all.push_back({row, column, sheet});
  }
  return all;
}

Cells Meaning::entries() const {
  Cells all;
  for (int sheet = 0; sheet <= std::ssize(unknowns); ++sheet)
    std::ranges::copy(entries(sheet), std::back_inserter(all));
  return all;
}

}  // namespace satoku
