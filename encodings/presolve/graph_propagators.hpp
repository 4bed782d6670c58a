// What the graph nodes say about their own domains and those of their arguments.
#pragma once

#include "encodings/presolve/propagators.hpp"

namespace satoku {

// A `components` node, together with the `joined` nodes among its `parents`.
void propagate_graph(const Node& graph, const Nodes& parents, Narrower& domains);
void propagate_acyclic(const Node& node, Narrower& domains);
void propagate_first_true(const Node& node, Narrower& domains);

}  // namespace satoku
