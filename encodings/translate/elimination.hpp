// Vertex elimination (Rose, Tarjan and Lueker, 1976), which the encodings of graphs share. Vertices are removed one at
// a time, and the neighbours of each become neighbours of one another.
#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "encodings/cnf/cnf.hpp"

namespace satoku {

struct Link {
  int from;
  int to;
  Lit present;
};

struct Removal {
  int vertex;
  std::vector<int> neighbours;  // those that remain, ascending
};

// The vertex of the least degree goes first, which keeps the new links few. Directions are ignored.
std::vector<Removal> elimination_order(std::size_t vertices, const std::vector<Link>& links,
                                       const std::stop_token& stop);

}  // namespace satoku
