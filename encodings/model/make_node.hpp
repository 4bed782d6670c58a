// The last step of every function in expressions.hpp.
#pragma once

#include "encodings/model/node.hpp"
#include "encodings/model/term.hpp"

namespace satoku {

// `node` over `args`: a constant if they all are or its domain has one value, else the model's shared copy.
Term make_term(Node node, const Terms& args);
Expr make_statement(Node node, const Terms& args);

inline bool has_op(Term term, Op op) { return !term.is_constant() && term.node().op == op; }
inline Term arg_of(Term term, std::size_t index) { return Term(*term.node().args[index]); }
Terms args_of(const Node& node);

// Puts the arguments of a symmetric operation in their normal order.
void sort_by_key(Terms& terms);
inline bool same_term(Term a, Term b) { return a.key() == b.key(); }

}  // namespace satoku
