// The Encoder's work on graphs.
#include <cstddef>
#include <span>

#include "encodings/encoder.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/translate/acyclic.hpp"

namespace satoku {

Lits Encoder::literals(std::span<const Node* const> statements) {
  return each(statements, [&](const Node* statement) { return literal(*statement); });
}

// The edges are the last arguments, and the data begin with their ends.
std::vector<Link> Encoder::links(const Node& graph) {
  const Lits present = literals(std::span(graph.args).last(graph.data.size() / 2));
  std::vector<Link> edges;
  for (std::size_t i = 0; i < present.size(); ++i)
    edges.push_back({graph.data[2 * i], graph.data[2 * i + 1], present[i]});
  return edges;
}

Components& Encoder::components_of(const Node& graph) {
  if (const auto known = graphs_.find(&graph); known != graphs_.end()) return known->second;
  const Lits vertices = literals(std::span(graph.args).first(vertex_count(graph)));
  return graphs_.try_emplace(&graph, cnf_, vertices, links(graph)).first->second;
}

Lit Encoder::joined(const Node& statement) {
  return components_of(*statement.args[0]).joined(statement.data[0], statement.data[1]);
}

void Encoder::enforce_acyclic(Lit guard, const Node& statement, bool value) {
  (value ? encode_acyclic : encode_cyclic)(cnf_, guard, statement.data.back(), links(statement));
}

}  // namespace satoku
