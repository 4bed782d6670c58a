#include "puzzle/adjacency.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace satoku {

int taxicab_distance(Cell from, Cell to) { return std::abs(from.row - to.row) + std::abs(from.column - to.column); }
int kings_moves(Cell from, Cell to) { return std::max(std::abs(from.row - to.row), std::abs(from.column - to.column)); }

bool is_kings_path(const Cells& cells) {
  const auto jumps = [](Cell a, Cell b) { return kings_moves(a, b) != 1; };
  return cells.size() > 1 && std::ranges::adjacent_find(cells, jumps) == cells.end();
}

bool is_domino(const Cells& cells) { return cells.size() == 2 && taxicab_distance(cells[0], cells[1]) == 1; }

std::vector<Cells> connected_parts(const Cells& cells) {
  std::set<Cell> rest(cells.begin(), cells.end());
  std::vector<Cells> parts;
  while (!rest.empty()) {
    Cells& part = parts.emplace_back(1, rest.extract(rest.begin()).value());
    for (std::size_t i = 0; i < part.size(); ++i) {
      for (const Step step : {Step{-1, 0}, Step{0, 1}, Step{1, 0}, Step{0, -1}}) {
        if (rest.erase(part[i] + step) > 0) part.push_back(part[i] + step);
      }
    }
    std::ranges::sort(part);
  }
  return parts;
}

std::vector<Edge> orthogonal_edges(const Cells& cells) {
  std::multimap<Cell, int> positions;
  for (int i = 0; i < std::ssize(cells); ++i) positions.emplace(cells[i], i);
  std::vector<Edge> edges;
  for (int i = 0; i < std::ssize(cells); ++i) {
    // A cell that is listed twice is joined to itself.
    for (const Step step : {Step{0, 0}, Step{0, 1}, Step{1, 0}}) {
      for (auto [other, end] = positions.equal_range(cells[i] + step); other != end; ++other) {
        if (step != Step{} || other->second > i) edges.push_back({i, other->second});
      }
    }
  }
  return edges;
}

}  // namespace satoku
