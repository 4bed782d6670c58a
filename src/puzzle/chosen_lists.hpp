// Any rule, on a list that the solution chooses: a path, a loop, a region, or the items that meet a condition.
//
// The rule itself only ever sees a plain list. It is built once for each case that can arise, and its traits say how
// few cases will do: the stretches of a few cells, or else one case for each length, with the values sorted if their
// order does not matter. A list that is too short or too long for the rule breaks it, unless the rule is about
// stretches.
#pragma once

#include <string>

#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "puzzle/network.hpp"

namespace satoku {

// The items, with `neutral` in the place of those that are left out.
Terms padded_with(const Selected& list, Term neutral);

// The call supplies the rule, its operands and its layer. These throw InputError or TooLarge.

// `cells` are those of the items, or empty if the items are computed.
Expr statement_on(const Call& call, const Selected& list, const Cells& cells);

// Requires a network in one piece. A loop has no direction, so a rule about stretches must hold both ways round. Nor
// has it a start, so any other rule must hold from some cell, one way or the other.
Expr statement_on(const Call& call, const Network& network);

// Of each piece of an unknown that `is_drawn`.
Expr statement_on_unknown(const Call& call, int sheet);

// For `check`: what the first piece that breaks the rule has instead.
std::string finding_on(const Call& call, const Network& network, const Evaluator& solution);

}  // namespace satoku
