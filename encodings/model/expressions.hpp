// The vocabulary of constraints. Each function folds constants, puts its result in a normal form so that equal
// subexpressions share a node, and throws TooLarge past a limit.
//
// Nodes are numbered as they are built, and the formula and the search follow the numbers. Compilers evaluate arguments
// in different orders, so only one argument of a call, or operand of an operator, may build nodes: name the others
// first. &&, || and braces always go from left to right.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "encodings/model/term.hpp"

namespace satoku {

class Automaton;

// Logic
Expr operator!(Expr a);
Expr operator&&(Expr a, Expr b);
Expr operator||(Expr a, Expr b);
Expr implies(Expr a, Expr b);
Expr iff(Expr a, Expr b);
Expr all_of(const Exprs& statements);
Expr any_of(const Exprs& statements);

// Comparison
Expr member(Term x, const Domain& set);
Expr operator==(Term a, Term b);
Expr operator!=(Term a, Term b);
Expr operator<=(Term a, Term b);
Expr operator<(Term a, Term b);
Expr operator>=(Term a, Term b);
Expr operator>(Term a, Term b);

// Arithmetic
Term weighted_sum(const Terms& terms, const std::vector<int>& weights, int offset = 0);
Term sum(const Terms& terms);
Term operator+(Term a, Term b);
Term operator-(Term a, Term b);
Term operator-(Term a);
Term operator*(Term a, Term b);
Term maximum(const Terms& terms);  // requires a term
Term minimum(const Terms& terms);  // requires a term

// Counting
Term count(const Exprs& statements);
Term count(const Terms& terms, Term value);
Expr contains(const Terms& terms, Term value);

// Any function or relation of one or two terms, tabulated over their domains.
Term tabulate(Term x, const std::function<int(int)>& function);
Term tabulate(Term x, Term y, const std::function<int(int, int)>& function);
Expr relation(Term x, Term y, const std::function<bool(int, int)>& holds);

// The item that `index` names, counting from `first`; 0 when it names none.
Term element(Term index, const Terms& items, int first = 1);
Term if_then_else(Expr condition, Term then, Term otherwise);

Expr distinct(const Terms& terms);

// Reads `images` as the map i -> images[i], counting from 1, and gives the number of steps after which the walk from
// `start` first returns there; 0 if it never does.
Term cycle_order(const Terms& images, int start);

// The automaton accepts the terms' values, read in order.
Expr accepts(std::shared_ptr<const Automaton> automaton, const Terms& word);

// An edge joins two vertices, counted from 0, where both are present and its own condition holds.
struct Edge {
  int from;
  int to;
  Expr present = true;
};
// The number of connected components among the vertices that are present.
Term components(const Exprs& vertices, const std::vector<Edge>& edges);

// [function(item) for item in items]
template <class Items, class Function>
auto each(const Items& items, Function function) {
  std::vector<decltype(function(*items.begin()))> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(function(item));
  return results;
}

}  // namespace satoku
