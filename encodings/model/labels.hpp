// The components of a graph in which everything is decided.
#pragma once

#include <span>
#include <vector>

namespace satoku {

// For each vertex the lowest one of its component, or -1 if it is absent.
using ComponentLabels = std::vector<int>;

// Laid out as in a `components` node: `present` is the vertices and then the edges, and `ends` has two for each edge.
ComponentLabels label_components(std::span<const int> ends, std::span<const int> present);

inline bool are_joined(const ComponentLabels& labels, int a, int b) { return labels[a] >= 0 && labels[a] == labels[b]; }
int count_components(const ComponentLabels& labels);

}  // namespace satoku
