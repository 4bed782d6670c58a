#include "puzzle/strokes.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

namespace satoku {

Spot spot_of(const Unknown& unknown, Cell vertex) {
  const Spot centre = centre_spot(vertex);
  return unknown.moves == Unknown::Moves::borders ? Spot{centre.y - 1, centre.x - 1} : centre;
}

Stroke stroke_between(const Unknown& unknown, Cell a, Cell b) {
  if (unknown.form != Unknown::Form::path && b < a) std::swap(a, b);
  const Stroke step{spot_of(unknown, a), spot_of(unknown, b)};
  if (is_line(unknown.form)) return step;
  const auto [y, x] = step.middle();
  return a.row == b.row ? Stroke{{y - 1, x}, {y + 1, x}} : Stroke{{y, x - 1}, {y, x + 1}};
}

bool is_walls(const Unknown& unknown) {
  return unknown.form == Unknown::Form::per_edge && unknown.domain.min() >= 0 && unknown.domain.max() <= 1;
}

std::set<Stroke> strokes_of(const Unknown& unknown, const NamedValues& values) {
  std::set<Stroke> strokes;
  if (unknown.form != Unknown::Form::regions) {
    for (std::size_t at = 0; at < unknown.edges.size(); ++at) {
      const auto& [a, b] = unknown.edges[at];
      if (values.rows.front()[at] != 0) strokes.insert(stroke_between(unknown, a, b));
    }
    return strokes;
  }
  for (const Cells& region : values.pieces) {
    for (const Cell cell : region) {
      for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
        if (!std::ranges::binary_search(region, cell + step))
          strokes.insert(stroke_between(unknown, cell, cell + step));
      }
    }
  }
  return strokes;
}

std::set<Cell> cells_in(const std::vector<Cells>& pieces) {
  std::set<Cell> cells;
  for (const Cells& piece : pieces) cells.insert(piece.begin(), piece.end());
  return cells;
}

Cells covered_by_one(const Unknown& unknown, const NamedValues& first, const NamedValues& second) {
  Cells cells;
  if (unknown.partial)
    std::ranges::set_symmetric_difference(cells_in(first.pieces), cells_in(second.pieces), std::back_inserter(cells));
  return cells;
}

}  // namespace satoku
