// The Encoder's work on graphs.
#include <cstddef>
#include <map>
#include <optional>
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
  const Lits present = vertices(graph);
  return graphs_.try_emplace(&graph, cnf_, present, links(graph)).first->second;
}

Reach* Encoder::reach_of(const Node& graph) {
  if (const auto known = reaches_.find(&graph); known != reaches_.end()) return &known->second;
  const auto bounds = component_bounds_.find(&graph);
  if (bounds == component_bounds_.end()) return nullptr;
  std::map<int, int> largest = bounds->second.largest;
  std::erase_if(largest, [](const auto& entry) { return entry.second > max_small_component; });
  const Lits present = vertices(graph);
  return &reaches_.try_emplace(&graph, cnf_, present, links(graph), bounds->second.closed, largest).first->second;
}

Lit Encoder::joined(const Node& statement) {
  const Node& graph = *statement.args[0];
  const int a = statement.data[0];
  const int b = statement.data[1];
  Reach* reach = reach_of(graph);
  const std::optional<Lit> nearby = reach != nullptr ? reach->joined(a, b) : std::nullopt;
  return nearby ? *nearby : components_of(graph).joined(a, b);
}

void Encoder::enforce_acyclic(Lit guard, const Node& statement, bool value) {
  (value ? encode_acyclic : encode_cyclic)(cnf_, guard, statement.data.back(), links(statement));
}

}  // namespace satoku
