#include "puzzle/fog.hpp"

#include <algorithm>
#include <iterator>
#include <variant>

#include "puzzle/puzzle.hpp"

namespace satoku {
namespace {

std::set<Cell> cells_with_givens(const Puzzle& puzzle) {
  std::set<Cell> cells;
  for (const Clue& clue : puzzle.clues) {
    const Domain* digits = given_digits(clue);
    if (digits != nullptr && digits->fixed()) cells.insert(clue.groups.front().front());
  }
  return cells;
}

// Those that stand in the name of a cell or of an unknown's entry.
void add_places(const Puzzle& puzzle, Cell entry, Cells& cells) {
  if (entry.sheet == 0 || puzzle.unknown(entry.sheet).form == Unknown::Form::per_cell) {
    cells.push_back(entry.on(0));
  } else if (!puzzle.unknown(entry.sheet).edges.empty()) {
    const auto [a, b] = puzzle.edge_of(entry);
    cells.insert(cells.end(), {a, b});
  }
}

}  // namespace

std::set<Cell> lit_cells(const Puzzle& puzzle, const std::set<Cell>& placed) {
  const Geometry& geometry = puzzle.geometry;
  if (!puzzle.shown.fog) return {geometry.cells().begin(), geometry.cells().end()};
  std::set<Cell> lit = puzzle.shown.fog->lit;
  if (puzzle.shown.fog->reveals) {
    for (const Reveal& reveal : *puzzle.shown.fog->reveals) {
      if (std::ranges::includes(placed, reveal.trigger)) lit.insert(reveal.lit.begin(), reveal.lit.end());
    }
    return lit;
  }
  const std::set<Cell> givens = cells_with_givens(puzzle);
  for (const Cell cell : placed) {
    const int reach = givens.contains(cell) ? 0 : 1;
    for (const Cell near : geometry.within({cell + Step{-reach, -reach}, cell + Step{reach, reach}})) lit.insert(near);
  }
  return lit;
}

bool is_whole_table(const Puzzle& puzzle, const Cells& group) {
  if (group.empty() || group.front().sheet == 0) return false;
  const Unknown::Form form = puzzle.unknown(group.front().sheet).form;
  return (form == Unknown::Form::per_cell || form == Unknown::Form::per_edge) &&
         group == puzzle.entries(group.front().sheet);
}

Cells cells_quoted(const Puzzle& puzzle, const Clue& clue) {
  if (clue.rule->kind == Rule::Kind::requirement) return puzzle.shown.rules.empty() ? clue.rule->spelt_cells : Cells();
  Cells cells;
  for (const Argument& argument : clue.arguments) {
    if (const auto* entry = std::get_if<Cell>(&argument)) add_places(puzzle, *entry, cells);
  }
  for (const Cells& group : clue.groups) {
    if (is_whole_table(puzzle, group)) continue;
    for (const Cell entry : clue.step == Step{} || group.empty() ? group : Cells{group.front()})
      add_places(puzzle, entry, cells);
  }
  for (const Clue& part : clue.parts) std::ranges::copy(cells_quoted(puzzle, part), std::back_inserter(cells));
  return cells;
}

Cells cells_showing(const Puzzle& puzzle, const Clue& clue) {
  Cells cells = board_cells(clue);
  if (!cells.empty() || !puzzle.shown.fog || clue.origin == Origin::library) return cells;
  cells = cells_quoted(puzzle, clue);
  std::erase_if(cells, [&](Cell cell) { return !puzzle.geometry.contains(cell); });
  return cells;
}

}  // namespace satoku
