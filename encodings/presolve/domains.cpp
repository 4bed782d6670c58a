#include "encodings/presolve/domains.hpp"

#include <algorithm>
#include <deque>

#include "encodings/limits.hpp"
#include "encodings/presolve/propagators.hpp"

namespace satoku {

std::vector<const Node*> nodes_under(const Model& model, const Exprs& statements) {
  std::vector<bool> needed(model.nodes().size());
  for (const Expr statement : statements) {
    if (!statement.term().is_constant()) needed[statement.term().node().id] = true;
  }
  std::vector<const Node*> nodes;
  for (auto node = model.nodes().rbegin(); node != model.nodes().rend(); ++node) {
    if (!needed[node->id]) continue;
    nodes.push_back(&*node);
    for (const Node* arg : node->args) needed[arg->id] = true;
  }
  std::ranges::reverse(nodes);
  return nodes;
}

std::optional<Domains> narrow_domains(const Model& model, const Exprs& statements) {
  const std::vector<const Node*> nodes = nodes_under(model, statements);
  std::vector<std::vector<const Node*>> parents(model.nodes().size());
  for (const Node* node : nodes) {
    for (const Node* arg : node->args) parents[arg->id].push_back(node);
  }

  // Automata cost far more than the rest, so they wait until all else is quiet.
  std::deque<const Node*> cheap;
  std::deque<const Node*> costly;
  std::vector<bool> queued(model.nodes().size());
  const auto enqueue = [&](const Node* node) {
    if (queued[node->id] || node->args.empty()) return;
    queued[node->id] = true;
    (node->op == Op::automaton ? costly : cheap).push_back(node);
  };

  Domains domains(model);
  Narrower narrower(domains, [&](const Node& changed) {
    enqueue(&changed);
    std::ranges::for_each(parents[changed.id], enqueue);
  });
  std::for_each(nodes.rbegin(), nodes.rend(), enqueue);
  for (const Expr statement : statements) {
    if (statement.is_false()) return std::nullopt;
    if (!statement.is_true()) narrower.keep(statement.term().node(), {1});
  }
  while (!narrower.failed() && !(cheap.empty() && costly.empty())) {
    throw_if_stopped(model.stop());
    auto& queue = cheap.empty() ? costly : cheap;
    const Node& node = *queue.front();
    queue.pop_front();
    // An automaton's own changes tell it nothing new.
    queued[node.id] = node.op == Op::automaton;
    propagate(node, narrower);
    if (node.op == Op::automaton) queued[node.id] = false;
  }
  if (narrower.failed()) return std::nullopt;
  return domains;
}

}  // namespace satoku
