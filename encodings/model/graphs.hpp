// Graphs whose vertices and edges the solution chooses.
#pragma once

#include <vector>

#include "encodings/model/expressions.hpp"

namespace satoku {

// Undirected, with vertices counted from 0. An edge counts only where both its ends are present.
class Graph {
 public:
  Graph(const Exprs& vertices, const std::vector<Edge>& edges);
  explicit Graph(const Node& components);

  // Both are present, in one component. It is the vertex itself if a == b, and the constant false if no choice could
  // join them.
  Expr joined(int a, int b) const;

  // The size of a vertex's component is the sum of these two: what is surely joined to it, and the count of the rest.
  int least_size(int vertex) const;
  Term open_size(int vertex) const;
  bool is_open_size(const Node& sum, int vertex) const;  // builds nothing
  int open_pairs(int vertex) const;                      // how many others may or may not be joined to it

 private:
  Exprs vertices_;
  Term components_;            // the node that holds the graph
  std::vector<int> at_best_;   // the labels if all that can be present is
  std::vector<int> at_worst_;  // and if only what must be is
};

// A graph with the same component at `source` as that of these vertices and all of `edges`. Where the vertices are
// those whose term equals the source's, as in "the cells of this cell's colour", it is one graph for every source.
Graph graph_around(int source, const Exprs& vertices, std::vector<Edge> edges);

// The arcs that are present, each from `from` to `to`, form no directed cycle.
Expr acyclic(int vertices, const std::vector<Edge>& arcs);

// The position of the first statement that holds, from 1; 0 if none does.
Term first_true(const Exprs& statements);

}  // namespace satoku
