#include "encodings/presolve/fixpoint.hpp"

#include <algorithm>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/blame.hpp"
#include "encodings/presolve/graph_propagators.hpp"
#include "encodings/presolve/propagators.hpp"

namespace satoku {
namespace {

// A unit of work is about the time that it takes to propagate a small node.
std::size_t work_of(const Node& node, const Nodes& parents) {
  constexpr std::size_t work_a_symbol = 16;
  constexpr std::size_t args_a_unit = 16;
  constexpr std::size_t graph_parts_a_unit = 4;
  if (node.op == Op::components) return 1 + (node.args.size() + parents.size()) / graph_parts_a_unit;
  return node.op == Op::automaton ? work_a_symbol * node.args.size() : 1 + node.args.size() / args_a_unit;
}

}  // namespace

bool Fixpoint::require(const Exprs& statements) {
  domains_.cover(model_);
  parents_.resize(model_.nodes().size());
  known_.resize(parents_.size());
  queued_.resize(parents_.size());

  const Nodes nodes = nodes_under(model_, statements);
  std::for_each(nodes.rbegin(), nodes.rend(), [&](const Node* node) {
    if (std::exchange(known_[node->id], 1) != 0) return;
    for (const Node* arg : node->args) parents_[arg->id].push_back(node);
    enqueue(*node);
  });

  Nodes roots;
  for (const Expr statement : statements) {
    if (statement.is_false()) return false;
    if (!statement.is_true()) roots.push_back(&statement.term().node());
  }
  return settle(roots, {1});
}

bool Fixpoint::assume(const Node& node, const Domain& values) {
  domains_.mark();
  return settle({&node}, values);
}

bool Fixpoint::glance(const Nodes& statements) {
  domains_.mark();
  return settle(statements, {1}, false);
}

void Fixpoint::enqueue(const Node& node) {
  if (node.op == Op::joined) return enqueue(*node.args[0]);
  if (node.args.empty() || std::exchange(queued_[node.id], 1) != 0) return;
  (node.op == Op::automaton || node.op == Op::components || node.op == Op::acyclic ? costly_ : cheap_).push_back(&node);
}

// Confines each of `nodes` to `values`, and empties the queues.
bool Fixpoint::settle(const Nodes& nodes, const Domain& values, bool thorough) {
  Narrower narrower(domains_, [this](const Node& changed) {
    enqueue(changed);
    for (const Node* parent : parents_[changed.id]) enqueue(*parent);
  });
  for (const Node* node : nodes) narrower.keep(*node, values);

  while (!cheap_.empty() || !costly_.empty()) {
    throw_if_stopped(model_.stop());
    auto& queue = cheap_.empty() ? costly_ : cheap_;
    const Node& node = *queue.front();
    queue.pop_front();
    queued_[node.id] = 0;
    if (narrower.failed() || (!thorough && &queue == &costly_)) continue;

    // An automaton's own changes tell it nothing new that is worth a second run.
    if (node.op == Op::automaton) queued_[node.id] = 1;
    try {
      node.op == Op::components ? propagate_graph(node, parents_[node.id], narrower) : propagate(node, narrower);
    } catch (const TooLarge& error) {
      throw NodeTooLarge(error, {node.id});
    }
    if (node.op == Op::automaton) queued_[node.id] = 0;
    work_ += work_of(node, parents_[node.id]);
  }
  return !narrower.failed();
}

}  // namespace satoku
