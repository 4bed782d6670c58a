#include "puzzle/adjacency.hpp"

#include <map>

namespace satoku {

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
