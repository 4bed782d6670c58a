// The nodes of plain profile 1 that read a graph, all by vertex elimination. `ends` has two vertices for each edge.
#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "encodings/plain/number.hpp"

namespace satoku::plain {

// Removes the vertices one by one, the least linked first, and links the neighbours of each.
class Elimination {
 public:
  // `present` is the vertices and then the edges.
  Elimination(Circuit& circuit, const Lits& present, const std::vector<int>& ends);

  // A vertex that has no link left is the last of its component.
  NumberPtr component_count() { return total(circuit_, last_ones_); }
  // The one that is removed first is linked to a vertex that is joined to the other.
  Lit joined(int a, int b);

 private:
  Circuit& circuit_;
  Lits present_;
  std::vector<std::size_t> turn_;          // of each vertex
  std::vector<std::map<int, Lit>> links_;  // of each vertex, when its turn comes
  Numbers last_ones_;
  std::map<std::pair<int, int>, Lit> joined_;
};

// Removes the vertices likewise, and makes an arc of each way through one. A cycle ends as an arc to its own start.
Lit has_cycle(Circuit& circuit, int vertices, const Lits& arcs, const std::vector<int>& ends);

}  // namespace satoku::plain
