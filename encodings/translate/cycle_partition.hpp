// The cycle orders of all the points of a permutation, through the partition into cycles.
//
// "i and j share a cycle" is an equivalence that contains the permutation, and a point's order is the size of its
// class. To keep a class from holding two cycles, points are spliced out of the permutation from the highest down. A
// point that then maps to itself is the lowest of its cycle, and must be the lowest of its class.
//
// Size: n^3 clauses for all n points together. Strength: a path of k points makes their orders at least k.
#pragma once

#include "encodings/cnf/integer.hpp"

namespace satoku {

// Requires that the images are a permutation of 1..n.
Integers encode_cycle_partition(Clauses& cnf, const Integers& images);

}  // namespace satoku
