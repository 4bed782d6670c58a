#include "encodings/model/evaluator.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "encodings/model/automaton.hpp"

namespace satoku {
namespace {

int weighted_total(const Node& node, std::span<const int> args) {
  std::int64_t total = node.data.back();
  for (std::size_t i = 0; i < args.size(); ++i) total += std::int64_t{node.data[i]} * args[i];
  return checked_value(total);
}

int table_entry(const Node& node, std::span<const int> args) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < args.size(); ++i) {
    const Domain& domain = node.args[i]->domain;
    at = at * domain.size() + domain.rank(args[i]);
  }
  return node.data.at(at);
}

int indexed_item(int first, std::span<const int> args) {
  const std::int64_t at = std::int64_t{args[0]} - first + 1;
  return at >= 1 && at < std::ssize(args) ? args[at] : 0;
}

int steps_to_return(int start, std::span<const int> images) {
  int point = start;
  for (int steps = 1; steps <= std::ssize(images); ++steps) {
    if (point < 1 || point > std::ssize(images)) break;
    point = images[point - 1];
    if (point == start) return steps;
  }
  return 0;
}

// Removes vertices that no arc enters, for as long as there are any (Kahn, 1962).
bool has_no_cycle(const Node& node, std::span<const int> present) {
  std::vector<std::vector<int>> targets(node.data.back());
  std::vector<int> entering(targets.size());
  for (std::size_t arc = 0; arc < present.size(); ++arc) {
    if (present[arc] == 0) continue;
    targets[node.data[2 * arc]].push_back(node.data[2 * arc + 1]);
    ++entering[node.data[2 * arc + 1]];
  }
  std::vector<int> removed;
  for (int vertex = 0; vertex < std::ssize(entering); ++vertex) {
    if (entering[vertex] == 0) removed.push_back(vertex);
  }
  for (std::size_t next = 0; next < removed.size(); ++next) {
    for (const int target : targets[removed[next]]) {
      if (--entering[target] == 0) removed.push_back(target);
    }
  }
  return removed.size() == targets.size();
}

bool has_no_repeat(std::span<const int> values) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (values[i] == values[j]) return false;
    }
  }
  return true;
}

bool is_true_of(const Node& node, std::span<const int> args) {
  switch (node.op) {
    case Op::member:
      return std::ranges::binary_search(node.data, args[0]);
    case Op::equal:
      return args[0] + node.data[0] == args[1];
    case Op::less_equal:
      return args[0] + node.data[0] <= args[1];
    case Op::negation:
      return args[0] == 0;
    case Op::conjunction:
      return std::ranges::find(args, 0) == args.end();
    case Op::distinct:
      return has_no_repeat(args);
    case Op::automaton:
      return node.automaton->accepts(args);
    case Op::acyclic:
      return has_no_cycle(node, args);
    default:
      throw std::logic_error("evaluate: this node does not take its value from those of its arguments");
  }
}

}  // namespace

int evaluate(const Node& node, std::span<const int> args) {
  switch (node.op) {
    case Op::constant:
      return node.data[0];
    case Op::linear:
      return weighted_total(node, args);
    case Op::maximum:
      return std::ranges::max(args);
    case Op::table:
      return table_entry(node, args);
    case Op::element:
      return indexed_item(node.data[0], args);
    case Op::cycle_order:
      return steps_to_return(node.data[0], args);
    case Op::components:
      return count_components(label_components(node.data, args));
    case Op::first_true:
      return node.data[std::ranges::find(args, 1) - args.begin()];
    default:
      return is_true_of(node, args) ? 1 : 0;
  }
}

Evaluator::Evaluator(const Model& model, Assignment assignment) : model_(model), assignment_(std::move(assignment)) {
  const auto in_domain = [](const Variable& variable, int value) {
    return variable.term.node().domain.contains(value);
  };
  if (!std::ranges::equal(model.variables(), assignment_, in_domain)) {
    throw std::logic_error("Evaluator: the assignment does not fit the model's variables");
  }
  values_.reserve(model.nodes().size());
}

int Evaluator::value(Term term) const {
  if (term.is_constant()) return term.constant();
  while (values_.size() <= term.node().id) values_.push_back(value_of_next(model_.nodes()[values_.size()]));
  return values_[term.node().id];
}

int Evaluator::value_of_next(const Node& node) const {
  if (node.op == Op::variable) return assignment_.at(node.data[0]);
  if (node.op == Op::joined) return are_joined(labels_.at(node.args[0]->id), node.data[0], node.data[1]) ? 1 : 0;
  args_.clear();
  for (const Node* arg : node.args) args_.push_back(values_[arg->id]);
  if (node.op == Op::components) return count_components(labels_[node.id] = label_components(node.data, args_));
  return evaluate(node, args_);
}

bool Evaluator::satisfied() const {
  return std::ranges::all_of(model_.requirements(), [&](const Requirement& requirement) {
    return !holds(requirement.guard) || holds(requirement.statement);
  });
}

}  // namespace satoku
