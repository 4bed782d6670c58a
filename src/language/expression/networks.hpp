// Paths, loops and regions as lists of the rule language.
//
// A path is a list of its cells in order, but few rules need that order, and it is dear to encode. So its list names
// each cell with the condition that it is visited, and is put in order only for a function that asks: see View.
#pragma once

#include "language/expression/expansion.hpp"
#include "puzzle/network.hpp"

namespace satoku {

// These throw InputError without a place.

// Requires a sheet whose unknown `is_drawn`.
Value drawn_value(Expansion& expansion, int sheet);

Value cells_of_piece(Expansion& expansion, Network piece);

// The list of the pieces, each a list of cells. With `line`, they come in the order in which it meets them.
Value pieces_of(Expansion& expansion, Network whole, const Value* line = nullptr);

// Null unless the list is the cells of one path or loop.
const Network* line_of(const Value& list);

// The stretches of `length` cells. For a path `in_order` gives the same list the plain way.
Value stretches_of(Expansion& expansion, const Network& line, int length,
                   const std::function<Value(Expansion&)>& in_order);

// The cells of any list, as the groups that they form. Narrows `defined`.
Network groups_among(Expansion& expansion, const Value& list, Expr& defined);

}  // namespace satoku
