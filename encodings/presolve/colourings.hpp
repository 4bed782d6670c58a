// Labels on the vertices of a graph, where the vertices of some colours must each be in one piece.
#pragma once

#include <vector>

#include "encodings/model/expressions.hpp"
#include "encodings/presolve/domains.hpp"

namespace satoku {

struct ColourClass {
  Domain labels;
  Exprs vertices;     // each has one of those labels
  const Node* graph;  // the `components` node, which is at most 1
};

struct Colouring {
  Terms labels;  // by vertex, all with one domain
  std::vector<Edge> edges;
  std::vector<ColourClass> colours;  // which share no label
};

std::vector<Colouring> find_colourings(const Nodes& nodes, const Domains& domains);

}  // namespace satoku
