// Nodes over whole lists, each with an encoding of its own.
#include <algorithm>
#include <cstdint>

#include "encodings/model/expressions.hpp"
#include "encodings/model/make_node.hpp"

namespace satoku {

Term element(Term index, const Terms& items, int first) {
  const auto item_at = [&](int value) {
    const std::int64_t at = std::int64_t{value} - first;
    if (at < 0 || at >= std::ssize(items)) return Term(0);
    return same_term(items[at], index) ? Term(value) : items[at];
  };
  const Terms candidates = each(index.domain(), item_at);
  if (std::ranges::all_of(candidates, [&](Term item) { return same_term(item, candidates[0]); })) return candidates[0];
  if (std::ranges::all_of(candidates, &Term::is_constant)) {
    return tabulate(index, [&](int value) { return item_at(value).constant(); });
  }

  Node node{.op = Op::element, .data = {first}};
  for (const Term candidate : candidates) node.domain = node.domain | candidate.domain();
  Terms args{index};
  for (int value = first; value - first < std::ssize(items); ++value) {
    args.push_back(index.node().domain.contains(value) ? item_at(value) : Term(0));
  }
  return make_term(std::move(node), args);
}

Term if_then_else(Expr condition, Term then, Term otherwise) {
  if (has_op(condition.term(), Op::negation)) return if_then_else(!condition, otherwise, then);
  return element(condition.term(), {otherwise, then}, 0);
}

Expr distinct(const Terms& terms) {
  Terms args = terms;
  sort_by_key(args);
  if (std::ranges::adjacent_find(args, same_term) != args.end()) return false;
  if (args.size() < 2) return true;
  return make_statement({.op = Op::distinct}, args);
}

Term cycle_order(const Terms& images, int start) {
  const int points = static_cast<int>(images.size());
  if (start < 1 || start > points) return 0;
  return make_term({.op = Op::cycle_order, .data = {start}, .domain = Domain::range(0, points)}, images);
}

Expr accepts(std::shared_ptr<const Automaton> automaton, const Terms& word) {
  return make_statement({.op = Op::automaton, .automaton = std::move(automaton)}, word);
}

Term components(const Exprs& vertices, const std::vector<Edge>& edges) {
  Node node{.op = Op::components, .domain = Domain::range(0, static_cast<int>(vertices.size()))};
  Terms args = each(vertices, [](Expr vertex) { return vertex.term(); });
  for (const Edge& edge : edges) {
    const bool possible =
        !edge.present.is_false() && !vertices.at(edge.from).is_false() && !vertices.at(edge.to).is_false();
    if (!possible || edge.from == edge.to) continue;
    args.push_back(edge.present.term());
    node.data.push_back(edge.from);
    node.data.push_back(edge.to);
  }
  return make_term(std::move(node), args);
}

}  // namespace satoku
