#include "encodings/model/labels.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>

namespace satoku {

ComponentLabels label_components(std::span<const int> ends, std::span<const int> present) {
  const std::size_t edges = ends.size() / 2;
  std::vector<int> parent(present.size() - edges);
  std::iota(parent.begin(), parent.end(), 0);
  const auto find = [&](int vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };

  for (std::size_t edge = 0; edge < edges; ++edge) {
    const int from = ends[2 * edge];
    const int to = ends[2 * edge + 1];
    if (present[parent.size() + edge] == 0 || present[from] == 0 || present[to] == 0) continue;
    const int a = find(from);
    const int b = find(to);
    parent[std::max(a, b)] = std::min(a, b);
  }
  ComponentLabels labels(parent.size());
  for (int vertex = 0; vertex < std::ssize(labels); ++vertex) labels[vertex] = present[vertex] != 0 ? find(vertex) : -1;
  return labels;
}

int count_components(const ComponentLabels& labels) {
  int count = 0;
  for (int vertex = 0; vertex < std::ssize(labels); ++vertex) count += labels[vertex] == vertex ? 1 : 0;
  return count;
}

}  // namespace satoku
