#include "encodings/presolve/graph_propagators.hpp"

#include <cstddef>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/labels.hpp"

namespace satoku {
namespace {

// The arguments' values if all that can be present is, and if only what must be is.
std::vector<int> at_best(const Node& node, const Narrower& domains) {
  return each(node.args, [&](const Node* arg) { return domains[arg].max(); });
}
std::vector<int> at_worst(const Node& node, const Narrower& domains) {
  return each(node.args, [&](const Node* arg) { return domains[arg].min(); });
}

}  // namespace

void propagate_graph(const Node& graph, const Nodes& parents, Narrower& domains) {
  const ComponentLabels possible = label_components(graph.data, at_best(graph, domains));
  const ComponentLabels certain = label_components(graph.data, at_worst(graph, domains));
  if (possible == certain) domains.keep(graph, {count_components(certain)});

  for (const Node* pair : parents) {
    if (pair->op != Op::joined) continue;
    const int a = pair->data[0];
    const int b = pair->data[1];
    if (!are_joined(possible, a, b)) domains.keep(*pair, {0});
    if (are_joined(certain, a, b)) domains.keep(*pair, {1});
    if (!domains[pair].contains(0)) {
      domains.keep(*graph.args[a], {1});
      domains.keep(*graph.args[b], {1});
    }
  }
}

void propagate_acyclic(const Node& node, Narrower& domains) {
  if (evaluate(node, at_worst(node, domains)) == 0) domains.keep(node, {0});
  if (evaluate(node, at_best(node, domains)) == 1) domains.keep(node, {1});
}

void propagate_first_true(const Node& node, Narrower& domains) {
  std::vector<int> possible;
  bool may_be_later = true;
  for (std::size_t i = 0; i < node.args.size() && may_be_later; ++i) {
    const Node& condition = *node.args[i];
    const int position = node.data[i];
    if (!domains[&node].contains(position)) {
      if (possible.empty()) domains.keep(condition, {0});
    } else if (domains[&condition].contains(1)) {
      possible.push_back(position);
      if (domains[&node].fixed()) domains.keep(condition, {1});
    }
    may_be_later = domains[&condition].contains(0);
  }
  if (may_be_later) possible.push_back(node.data.back());
  domains.keep(node, Domain(std::move(possible)));
}

}  // namespace satoku
