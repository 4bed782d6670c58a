// Connectives. Only negation and conjunction are nodes; the rest follow by De Morgan.
#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "encodings/model/make_node.hpp"

namespace satoku {

Expr operator!(Expr a) {
  if (has_op(a.term(), Op::negation)) return Expr(arg_of(a.term(), 0));
  return make_statement({.op = Op::negation}, {a.term()});
}

Expr all_of(const Exprs& statements) {
  Terms parts;
  parts.reserve(statements.size());
  for (const Expr statement : statements) {
    if (statement.is_false()) return false;
    if (!statement.is_true()) parts.push_back(statement.term());
  }
  sort_by_key(parts);
  parts.erase(std::unique(parts.begin(), parts.end(), same_term), parts.end());
  return parts.size() == 1 ? Expr(parts[0]) : make_statement({.op = Op::conjunction}, parts);
}

Expr any_of(const Exprs& statements) {
  return !all_of(each(statements, [](Expr statement) { return !statement; }));
}

Expr operator&&(Expr a, Expr b) { return all_of({a, b}); }
Expr operator||(Expr a, Expr b) { return any_of({a, b}); }
Expr implies(Expr a, Expr b) { return !(a && !b); }
Expr iff(Expr a, Expr b) { return implies(a, b) && implies(b, a); }

}  // namespace satoku
