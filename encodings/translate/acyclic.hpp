// No directed cycle, by vertex elimination (Rankooh and Rintanen, 2022).
//
// Removing a vertex turns each way through it into an arc, so a cycle shrinks until it is two opposite arcs, and those
// are forbidden. Size: vertices times treewidth squared. Strength: domain consistent, so an arc that would close a
// cycle is made absent.
#pragma once

#include "encodings/cnf/clauses.hpp"
#include "encodings/translate/elimination.hpp"

namespace satoku {

void encode_acyclic(Clauses& cnf, Lit guard, std::size_t vertices, const std::vector<Link>& arcs);

// Some vertices are marked, and each of them has an arc to a marked one. Size: linear.
void encode_cyclic(Clauses& cnf, Lit guard, std::size_t vertices, const std::vector<Link>& arcs);

}  // namespace satoku
