// Cuts an Assignment into the tables that a reader wants.
#include "puzzle/view.hpp"

#include <fmt/format.h>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/drawn_unknowns.hpp"

#include <algorithm>

namespace satoku {
namespace {

// Reads a table, and moves `next` past it.
ValueRows take_rows(std::vector<int>::const_iterator& next, int height, int width) {
  ValueRows rows;
  for (int row = 0; row < height; ++row, next += width) rows.emplace_back(next, next + width);
  return rows;
}

}  // namespace

std::vector<std::string> names_of(const Cells& cells) {
  return each(cells, [](Cell cell) { return to_string(cell); });
}

Viewer::Viewer(const Puzzle& puzzle, const std::vector<std::shared_ptr<const Layer>>& layers,
               const std::stop_token& stop)
    : puzzle_(puzzle) {
  if (!layers.empty() || std::ranges::any_of(puzzle.unknowns, &Unknown::is_drawn)) board_.emplace(puzzle, stop);
  for (std::size_t index = 0; index < puzzle.unknowns.size(); ++index) {
    if (puzzle.unknowns[index].is_drawn()) networks_.emplace(index, network_of(*board_, static_cast<int>(index) + 1));
  }
  for (const auto& layer : layers) layers_.emplace_back(layer->name, board_->values(*layer, puzzle.geometry.cells()));
}

SolutionView Viewer::view(const Assignment& solution) const {
  const Geometry& geometry = puzzle_.geometry;
  auto next = solution.begin();
  const auto take_cells = [&] { return table_of(geometry, no_cell, [&](Cell) { return *next++; }); };
  SolutionView shown{.grid = take_cells(), .code = code(solution), .whole = solution};
  for (const Unknown& unknown : puzzle_.unknowns) {
    NamedValues& values = shown.unknowns.emplace_back(NamedValues{unknown.name, unknown.form, {}, unknown.helper});
    values.rows =
        unknown.form == Unknown::Form::per_cell ? take_cells() : take_rows(next, unknown.height, unknown.width);
    values.several = unknown.several || unknown.form == Unknown::Form::regions;
    if (unknown.form == Unknown::Form::per_edge) values.edges = unknown.edges;
  }

  if (!board_) return shown;
  const Evaluator evaluator(board_->model(), solution);
  for (const auto& [index, network] : networks_) shown.unknowns[index].pieces = network.traced(evaluator);
  for (const auto& [name, terms] : layers_) {
    const auto value_at = [&, term = terms.begin()](Cell) mutable { return evaluator.value(*term++); };
    shown.layers.push_back({.name = name, .rows = table_of(geometry, no_cell, value_at)});
  }
  return shown;
}

// Puzzle sites want the digits run together. Where a digit may take two characters, that would be ambiguous.
std::string Viewer::code(const Assignment& solution) const {
  std::vector<int> digits;
  for (const Cells& line : puzzle_.shown.solution_code) {
    for (const Cell cell : line) digits.push_back(solution[puzzle_.geometry.index_of(cell)]);
  }
  const Domain& alphabet = puzzle_.geometry.digits;
  return fmt::to_string(fmt::join(digits, alphabet.min() >= 0 && alphabet.max() <= 9 ? "" : ","));
}

}  // namespace satoku
