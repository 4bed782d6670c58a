// Paths, loops and regions on a small rectangle, by brute force. Cells count from 0 in reading order.
#pragma once

#include <functional>

#include "fillings.hpp"

namespace satoku::examples {

using Relation = std::function<bool(int, int)>;

struct Lattice {
  int height;
  int width;

  int size() const { return height * width; }
  bool beside(int a, int b) const { return steps_between(a, b, width) == 1; }
  bool touch(int a, int b) const;  // diagonally too

  Ints group_of(int cell, const Relation& joined) const;  // by orthogonal steps; in reading order
  Ints alike(const Ints& labels, int cell) const;         // the group of equal labels

  Fillings shadings() const;
  Fillings walks(bool kings = false) const;  // of two cells or more, in either direction; none crosses itself
  Fillings loops() const;                    // each once, with its first cell again at the end
  Fillings partitions() const;               // each cell has the first cell of its region as a label

  // A drawing as a solution holds it: 0 or 1 for each possible link.
  Filling links(const Relation& possible, const Relation& present) const;
  Filling path_links(const Ints& walk, bool kings = false) const;
  Filling loop_links(const Ints& loop) const;
  Filling region_links(const Ints& labels) const;
};

bool steps(const Ints& walk, int from, int to);
inline bool joins(const Ints& walk, int a, int b) { return steps(walk, a, b) || steps(walk, b, a); }

// Whether the cell is a white or a black pearl of a loop with these links.
bool is_pearl(const Lattice& lattice, const Relation& linked, int cell, bool black);

}  // namespace satoku::examples
