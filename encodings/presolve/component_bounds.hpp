// What the rules imply about the components of each graph, which lets an encoding look only near a vertex.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "encodings/presolve/fixpoint.hpp"

namespace satoku {

// A component that may be larger is left to vertex elimination, whose size does not grow with the bound.
inline constexpr int max_small_component = 20;

struct ComponentBounds {
  std::map<int, int> largest;  // the most vertices that a component can have, for each vertex whose own is measured
  std::set<const Node*> sums;  // those that measure one
  std::vector<bool> closed;    // by edge: it is present wherever its ends are joined, as within a region
};

// By `components` node. A sum over all that is joined to a vertex bounds their number, be it a count or a total of
// positive values. It need do so only where the vertex is present.
std::map<const Node*, ComponentBounds> bound_components(const Nodes& nodes, Fixpoint& fixpoint);

}  // namespace satoku
