#include "encodings/model/evaluator.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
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

int components_by_union_find(std::span<const int> ends, std::span<const int> args) {
  const std::size_t edges = ends.size() / 2;
  const auto present = args.first(args.size() - edges);
  std::vector<int> parent(present.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto find = [&](int vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };

  int components = std::accumulate(present.begin(), present.end(), 0);
  for (std::size_t edge = 0; edge < edges; ++edge) {
    const int from = ends[2 * edge];
    const int to = ends[2 * edge + 1];
    if (args[present.size() + edge] == 0 || present[from] == 0 || present[to] == 0) continue;
    const int a = find(from);
    const int b = find(to);
    parent[a] = b;
    if (a != b) --components;
  }
  return components;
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
    default:
      throw std::logic_error("evaluate: a variable has no arguments to take its value from");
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
      return components_by_union_find(node.data, args);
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
  while (values_.size() <= term.node().id) {
    const Node& node = model_.nodes()[values_.size()];
    args_.clear();
    for (const Node* arg : node.args) args_.push_back(values_[arg->id]);
    values_.push_back(node.op == Op::variable ? assignment_.at(node.data[0]) : evaluate(node, args_));
  }
  return values_[term.node().id];
}

bool Evaluator::satisfied() const {
  return std::ranges::all_of(model_.requirements(), [&](const Requirement& requirement) {
    return !holds(requirement.guard) || holds(requirement.statement);
  });
}

}  // namespace satoku
