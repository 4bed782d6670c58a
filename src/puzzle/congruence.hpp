// Whether two sets of cells have one shape.
//
// Each set is pushed into the top left corner, so that no offset needs trying. That leaves eight ways to turn and
// mirror one of them. Size: the area times the longer side.
#pragma once

#include "puzzle/network.hpp"

namespace satoku {

// Of the cells that they visit, connected or not.
Expr congruent(const Network& a, const Network& b);

}  // namespace satoku
