#include "encodings/presolve/colourings.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/make_node.hpp"

namespace satoku {
namespace {

// The statement as "this term is in this set".
std::pair<const Node*, Domain> as_test(const Node& statement) {
  if (statement.op == Op::member) return {statement.args[0], Domain(statement.data)};
  if (statement.op != Op::negation) return {&statement, {1}};
  const auto [term, set] = as_test(*statement.args[0]);
  return {term, term->domain - set};
}

std::optional<Colouring> colouring_of(const Node& graph) {
  const std::span vertices = std::span(graph.args).first(vertex_count(graph));
  const auto is_there = [](const Node* edge) { return edge->op == Op::constant; };
  if (!std::ranges::all_of(std::span(graph.args).subspan(vertices.size()), is_there)) return std::nullopt;

  const auto [first, set] = as_test(*vertices.front());
  Colouring colouring{.colours = {{.labels = set, .graph = &graph}}};
  for (const Node* vertex : vertices) {
    const auto [label, its_set] = as_test(*vertex);
    if (its_set != set || label->domain != first->domain) return std::nullopt;
    colouring.labels.emplace_back(*label);
    colouring.colours.front().vertices.emplace_back(Term(*vertex));
  }
  for (std::size_t i = 0; i < graph.data.size(); i += 2) colouring.edges.push_back({graph.data[i], graph.data[i + 1]});
  return colouring;
}

}  // namespace

std::vector<Colouring> find_colourings(const Nodes& nodes, const Domains& domains) {
  std::vector<Colouring> colourings;
  for (const Node* node : nodes) {
    if (node->op != Op::components || domains[*node].max() > 1) continue;
    throw_if_stopped(node->model->stop());
    std::optional<Colouring> found = colouring_of(*node);
    if (!found) continue;
    const auto has_room = [&](const Colouring& known) {
      const auto clashes = [&](const ColourClass& colour) {
        return colour.labels.intersects(found->colours[0].labels);
      };
      return known.colours[0].graph->data == node->data && std::ranges::equal(known.labels, found->labels, same_term) &&
             std::ranges::none_of(known.colours, clashes);
    };
    const auto known = std::ranges::find_if(colourings, has_room);
    known == colourings.end() ? colourings.push_back(*std::move(found)) : known->colours.push_back(found->colours[0]);
  }
  return colourings;
}

}  // namespace satoku
