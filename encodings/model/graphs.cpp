#include "encodings/model/graphs.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "encodings/model/labels.hpp"
#include "encodings/model/make_node.hpp"

namespace satoku {
namespace {

// What each statement equates with `pivot`; nothing if one says something else.
std::optional<Terms> equated_with(Term pivot, const Exprs& statements) {
  Terms others;
  for (const Expr statement : statements) {
    const Term term = statement.term();
    const bool equates = has_op(term, Op::equal) && term.node().data[0] == 0;
    if (statement.is_true()) {
      others.push_back(pivot);
    } else if (equates && (same_term(arg_of(term, 0), pivot) || same_term(arg_of(term, 1), pivot))) {
      others.push_back(arg_of(term, same_term(arg_of(term, 0), pivot) ? 1 : 0));
    } else {
      return std::nullopt;
    }
  }
  return others;
}

}  // namespace

Graph::Graph(const Exprs& vertices, const std::vector<Edge>& edges)
    : vertices_(vertices), components_(components(vertices, edges)) {
  Exprs parts = vertices;
  std::vector<int> ends;
  for (const auto& [from, to, present] : edges) {
    parts.push_back(present);
    ends.insert(ends.end(), {from, to});
  }
  at_best_ = label_components(ends, each(parts, [](Expr part) { return part.is_false() ? 0 : 1; }));
  at_worst_ = label_components(ends, each(parts, [](Expr part) { return part.is_true() ? 1 : 0; }));
}

Graph::Graph(const Node& components) : components_(components) {
  for (const Node* vertex : std::span(components.args).first(vertex_count(components)))
    vertices_.emplace_back(Term(*vertex));
  at_best_ =
      label_components(components.data, each(components.args, [](const Node* part) { return part->domain.max(); }));
  at_worst_ =
      label_components(components.data, each(components.args, [](const Node* part) { return part->domain.min(); }));
}

int Graph::least_size(int vertex) const {
  return at_worst_[vertex] < 0 ? 0 : static_cast<int>(std::ranges::count(at_worst_, at_worst_[vertex]));
}

int Graph::open_pairs(int vertex) const {
  if (at_best_[vertex] < 0) return 0;
  return static_cast<int>(std::ranges::count(at_best_, at_best_[vertex])) - std::max(least_size(vertex), 1);
}

Term Graph::open_size(int vertex) const {
  Exprs open =
      each(Domain::range(0, static_cast<int>(vertices_.size()) - 1), [&](int other) { return joined(vertex, other); });
  std::erase_if(open, [](Expr together) { return together.is_true(); });
  return count(open);
}

bool Graph::is_open_size(const Node& sum, int vertex) const {
  const auto is_pair = [&](const Node* arg) {
    return arg->op == Op::joined && arg->args[0] == &components_.node() && std::ranges::count(arg->data, vertex) > 0;
  };
  const Term present = vertices_[vertex].term();
  const auto pairs = std::ranges::count_if(sum.args, is_pair);
  return is_plain_sum(sum) && pairs == open_pairs(vertex) &&
         std::ssize(sum.args) == pairs + (present.is_constant() ? 0 : 1) &&
         (present.is_constant() || std::ranges::count(sum.args, &present.node()) > 0);
}

Expr Graph::joined(int a, int b) const {
  if (a == b) return vertices_.at(a);
  if (!are_joined(at_best_, a, b)) return false;
  if (are_joined(at_worst_, a, b)) return true;
  return make_statement({.op = Op::joined, .data = {std::min(a, b), std::max(a, b)}}, {components_});
}

Graph graph_around(int source, const Exprs& vertices, std::vector<Edge> edges) {
  const auto equation = std::ranges::find_if(vertices, [](Expr vertex) { return has_op(vertex.term(), Op::equal); });
  const bool may_be_colours = vertices.at(source).is_true() && equation != vertices.end();
  for (const Term pivot : may_be_colours ? args_of(equation->term().node()) : Terms()) {
    const std::optional<Terms> colours = equated_with(pivot, vertices);
    if (!colours) continue;
    for (Edge& edge : edges) edge.present = edge.present && (*colours)[edge.from] == (*colours)[edge.to];
    return {Exprs(vertices.size(), true), edges};
  }
  for (Edge& edge : edges) edge.present = edge.present && (vertices[edge.from] && vertices[edge.to]);
  return {vertices, edges};
}

Expr acyclic(int vertices, const std::vector<Edge>& arcs) {
  Node node{.op = Op::acyclic};
  Terms args;
  for (const auto& [from, to, present] : arcs) {
    if (present.is_false()) continue;
    args.push_back(present.term());
    node.data.insert(node.data.end(), {from, to});
  }
  node.data.push_back(vertices);
  return make_statement(std::move(node), args);
}

Term first_true(const Exprs& statements) {
  Node node{.op = Op::first_true};
  Terms args;
  int otherwise = 0;
  for (int position = 1; position <= std::ssize(statements) && otherwise == 0; ++position) {
    const Expr statement = statements[position - 1];
    if (statement.is_true()) otherwise = position;
    if (statement.term().is_constant()) continue;
    args.push_back(statement.term());
    node.data.push_back(position);
  }
  node.data.push_back(otherwise);
  node.domain = Domain(node.data);
  return make_term(std::move(node), args);
}

}  // namespace satoku
