// Cells as a graph.
#pragma once

#include <vector>

#include "encodings/model/expressions.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

inline Step step_between(Cell from, Cell to) { return {to.row - from.row, to.column - from.column}; }
int taxicab_distance(Cell from, Cell to);
int kings_moves(Cell from, Cell to);
bool is_kings_path(const Cells& cells);  // there are several, each a king's move from the last
bool is_domino(const Cells& cells);

// The orthogonally connected parts, each in reading order.
std::vector<Cells> connected_parts(const Cells& cells);

// An edge between each two of the cells that share a side, by their positions in the list.
std::vector<Edge> orthogonal_edges(const Cells& cells);

}  // namespace satoku
