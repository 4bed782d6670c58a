// What the rules imply about the components of each graph, which lets an encoding look only near a vertex.
#pragma once

#include <map>
#include <vector>

#include "encodings/presolve/fixpoint.hpp"

namespace satoku {

struct ComponentBounds {
  std::map<int, int> largest;  // the most vertices that a component can have, for each vertex whose own is measured
  std::vector<bool> closed;    // by edge: it is present wherever its ends are joined, as within a region
};

// By `components` node. A sum over all that is joined to a vertex bounds their number, be it a count or a total of
// positive values. It need do so only where the vertex is present.
std::map<const Node*, ComponentBounds> bound_components(const Nodes& nodes, Fixpoint& fixpoint);

}  // namespace satoku
