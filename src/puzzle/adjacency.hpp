// Cells as a graph.
#pragma once

#include <vector>

#include "encodings/model/expressions.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

// An edge between each two of the cells that share a side, by their positions in the list.
std::vector<Edge> orthogonal_edges(const Cells& cells);

}  // namespace satoku
