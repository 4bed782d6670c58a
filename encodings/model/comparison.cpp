// Comparisons. However one is written, it ends as a set test on one term or as a link between two sums with positive
// weights, so that a cage's total is one node wherever it is used.
#include <algorithm>
#include <cstdlib>

#include "encodings/model/expressions.hpp"
#include "encodings/model/linear_form.hpp"
#include "encodings/model/make_node.hpp"

namespace satoku {
namespace {

// "The value of `node`, which has one argument, is in `set`", as a test on that argument.
Expr member_of_preimage(const Node& node, const Domain& set) {
  const Domain& inputs = node.args[0]->domain;
  return member(Term(*node.args[0]), inputs.where([&](int input) {
    const bool linear = node.op == Op::linear;
    return set.contains(linear ? node.data[0] * input + node.data[1] : node.data[inputs.rank(input)]);
  }));
}

// The same test on the sum's normal form: no offset, and a positive first weight.
Expr member_of_normal_sum(Term x, const Domain& set) {
  const int sign = x.node().data[0] < 0 ? -1 : 1;
  const int offset = -sign * x.node().data.back();
  return member(weighted_sum({x}, {sign}, offset), set.affine(sign, offset));
}

// x + k == y or x + k <= y, where they have no summand in common.
Expr compare_sides(Op op, Term x, int k, Term y) {
  if (op == Op::equal) {
    if (!x.domain().affine(1, k).intersects(y.domain())) return false;
    if (x.key() > y.key()) return make_statement({.op = op, .data = {-k}}, {y, x});
  }
  return make_statement({.op = op, .data = {k}}, {x, y});
}

// a + k == b or a + k <= b
Expr compare(Op op, Term a, int k, Term b) {
  const auto is_summand = [](Term term) { return !term.is_constant() && !has_op(term, Op::linear); };
  if (is_summand(a) && is_summand(b) && !same_term(a, b)) return compare_sides(op, a, k, b);  // most are
  const LinearForm difference = LinearForm::of({a, b}, {1, -1}, k);
  const auto is_added = [](const LinearForm::Summand& summand) { return summand.weight > 0; };
  const auto added = std::ranges::count_if(difference.summands, is_added);
  const auto scaled = [](const LinearForm::Summand& summand) { return std::abs(summand.weight) != 1; };
  const bool scaled_pair = difference.summands.size() == 2 && std::ranges::any_of(difference.summands, scaled);
  if (added == 0 || added == std::ssize(difference.summands) || scaled_pair) {
    const Term x = difference.term();
    return member(x, x.domain().where([&](int value) { return op == Op::equal ? value == 0 : value <= 0; }));
  }

  const auto [x, y] = difference.sides();
  return compare_sides(op, x, difference.offset, y);
}

}  // namespace

Expr member(Term x, const Domain& set) {
  if (x.is_constant()) return set.contains(x.constant());
  const Node& node = x.node();
  const Domain inside = node.domain & set;
  if (inside.empty()) return false;
  if (inside.size() == node.domain.size()) return true;

  if (node.args.size() == 1 && (node.op == Op::linear || node.op == Op::table)) return member_of_preimage(node, inside);
  if (node.op == Op::linear && (node.data[0] < 0 || node.data.back() != 0)) return member_of_normal_sum(x, inside);
  if (node.domain.min() == 0 && node.domain.max() == 1) return inside.min() == 1 ? Expr(x) : !Expr(x);

  // A set and its complement share the node of the smaller.
  const std::size_t outside = node.domain.size() - inside.size();
  if (inside.size() > outside || (inside.size() == outside && inside.min() == node.domain.min())) {
    return !member(x, node.domain - inside);
  }
  return make_statement({.op = Op::member, .data = inside.values()}, {x});
}

Expr operator==(Term a, Term b) {
  if (b.is_constant()) return member(a, {b.constant()});
  if (a.is_constant()) return member(b, {a.constant()});
  return compare(Op::equal, a, 0, b);
}

Expr operator!=(Term a, Term b) { return !(a == b); }
Expr operator<=(Term a, Term b) { return compare(Op::less_equal, a, 0, b); }
Expr operator<(Term a, Term b) { return compare(Op::less_equal, a, 1, b); }
Expr operator>=(Term a, Term b) { return b <= a; }
Expr operator>(Term a, Term b) { return b < a; }

}  // namespace satoku
