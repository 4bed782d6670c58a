// Sums, counts, extremes and tabulated functions.
#include <algorithm>
#include <cstdint>
#include <string>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/linear_form.hpp"
#include "encodings/model/make_node.hpp"
#include "encodings/model/model.hpp"

namespace satoku {
namespace {

Term make_table(const Terms& args, std::vector<int> results) {
  Domain domain(results);
  return make_term({.op = Op::table, .data = std::move(results), .domain = std::move(domain)}, args);
}

}  // namespace

Term weighted_sum(const Terms& terms, const std::vector<int>& weights, int offset) {
  return LinearForm::of(terms, weights, offset).term();
}

Term sum(const Terms& terms) { return weighted_sum(terms, std::vector<int>(terms.size(), 1)); }
Term operator+(Term a, Term b) { return weighted_sum({a, b}, {1, 1}); }
Term operator-(Term a, Term b) { return weighted_sum({a, b}, {1, -1}); }
Term operator-(Term a) { return weighted_sum({a}, {-1}); }

Term operator*(Term a, Term b) {
  if (a.is_constant()) return weighted_sum({b}, {a.constant()});
  if (b.is_constant()) return weighted_sum({a}, {b.constant()});
  if (a.key() > b.key()) std::swap(a, b);
  return tabulate(a, b, [](int x, int y) { return checked_value(std::int64_t{x} * y); });
}

Term maximum(const Terms& terms) {
  Terms args = terms;
  sort_by_key(args);
  args.erase(std::unique(args.begin(), args.end(), same_term), args.end());
  if (args.size() == 1) return args[0];

  Domain values;
  int floor = -max_magnitude;
  for (const Term arg : args) {
    if (!arg.is_constant()) throw_if_stopped(arg.node().model->stop());
    values = values | arg.domain();
    floor = std::max(floor, arg.domain().min());
  }
  return make_term({.op = Op::maximum, .domain = values.where([&](int value) { return value >= floor; })}, args);
}

Term minimum(const Terms& terms) {
  return -maximum(each(terms, [](Term term) { return -term; }));
}

Term count(const Exprs& statements) {
  return sum(each(statements, [](Expr statement) { return statement.term(); }));
}

Term count(const Terms& terms, Term value) {
  return count(each(terms, [&](Term term) { return term == value; }));
}

Expr contains(const Terms& terms, Term value) {
  return any_of(each(terms, [&](Term term) { return term == value; }));
}

Term tabulate(Term x, const std::function<int(int)>& function) {
  if (x.is_constant()) return checked_value(function(x.constant()));
  const Node& node = x.node();
  if (node.op == Op::table) return make_table(args_of(node), each(node.data, function));
  std::vector<int> results = each(node.domain, function);
  return results == node.domain.values() ? x : make_table({x}, std::move(results));
}

Term tabulate(Term x, Term y, const std::function<int(int, int)>& function) {
  if (x.is_constant()) return tabulate(y, [&](int b) { return function(x.constant(), b); });
  if (y.is_constant()) return tabulate(x, [&](int a) { return function(a, y.constant()); });
  if (same_term(x, y)) return tabulate(x, [&](int a) { return function(a, a); });

  const Domain& rows = x.node().domain;
  const Domain& columns = y.node().domain;
  if (std::uint64_t{rows.size()} * columns.size() > max_table_size) {
    throw TooLarge("two values have more than " + std::to_string(max_table_size) + " combinations");
  }
  std::vector<int> results;
  results.reserve(rows.size() * columns.size());
  for (const int a : rows) {
    throw_if_stopped(x.node().model->stop());
    for (const int b : columns) results.push_back(function(a, b));
  }
  return make_table({x, y}, std::move(results));
}

Expr relation(Term x, Term y, const std::function<bool(int, int)>& holds) {
  return tabulate(x, y, [&](int a, int b) { return holds(a, b) ? 1 : 0; }) == 1;
}

}  // namespace satoku
