#include "puzzle/fog.hpp"

#include <algorithm>
#include <regex>
#include <string>
#include <variant>

#include "puzzle/puzzle.hpp"

namespace satoku {
namespace {

std::set<Cell> cells_with_givens(const Puzzle& puzzle) {
  std::set<Cell> cells;
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->assigns || clue.layer) continue;
    const auto* digits = std::get_if<Domain>(&clue.arguments.front());
    if (digits != nullptr && digits->fixed()) cells.insert(clue.groups.front().front());
  }
  return cells;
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
    for (int rows = -reach; rows <= reach; ++rows) {
      for (int columns = -reach; columns <= reach; ++columns) {
        if (const Cell near = cell + Step{rows, columns}; geometry.contains(near)) lit.insert(near);
      }
    }
  }
  return lit;
}

Cells cells_written_in(std::string_view statement) {
  static const std::regex name(R"(\b[rR](\d{1,4})[cC](\d{1,4})\b)");
  Cells cells;
  for (std::cregex_iterator at(statement.data(), statement.data() + statement.size(), name), end; at != end; ++at)
    cells.push_back({std::stoi(at->str(1)), std::stoi(at->str(2))});
  return cells;
}

Cells cells_showing(const Puzzle& puzzle, const Clue& clue) {
  Cells cells = board_cells(clue);
  const bool is_in_prose = clue.rule->kind == Rule::Kind::requirement && !puzzle.shown.rules.empty();
  if (!cells.empty() || !puzzle.shown.fog || is_in_prose || clue.origin == Origin::library) return cells;
  cells = cells_written_in(clue.text);
  std::erase_if(cells, [&](Cell cell) { return !puzzle.geometry.contains(cell); });
  return cells;
}

}  // namespace satoku
