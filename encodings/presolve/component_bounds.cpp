#include "encodings/presolve/component_bounds.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/labels.hpp"

namespace satoku {
namespace {

// The `joined` node that switches an addend on; null if there is none.
const Node* switch_of(const Node& addend) {
  if (addend.op == Op::joined) return &addend;
  if (addend.op != Op::element && addend.op != Op::table) return nullptr;
  const auto found = std::ranges::find(addend.args, Op::joined, &Node::op);
  return found != addend.args.end() && (addend.op == Op::table || found == addend.args.begin()) ? *found : nullptr;
}

int least_when_on(const Node& addend, const Node& its_switch, const Fixpoint& domains) {
  if (addend.op == Op::joined) return 1;
  if (addend.op == Op::element) return indexed_arg(addend, 1) != nullptr ? domains[*indexed_arg(addend, 1)].min() : 0;
  const bool is_first = addend.args.front() == &its_switch;
  if (addend.args.size() == 1) return evaluate(addend, std::array{1});
  return std::ranges::min(each(domains[*addend.args[is_first ? 1 : 0]], [&](int other) {
    return evaluate(addend, is_first ? std::array{1, other} : std::array{other, 1});
  }));
}

// Each of the `candidates` that joins `vertex` uses up some of the slack of `sum`, and the cheapest join first.
int largest_within(const Node& sum, const Node& graph, int vertex, const std::vector<int>& candidates,
                   const Fixpoint& domains) {
  std::int64_t slack = domains[sum].max() - sum.data.back();
  std::map<int, std::int64_t> costs;
  for (std::size_t i = 0; i < sum.args.size(); ++i) {
    const Domain values = domains[*sum.args[i]];
    const std::int64_t weight = sum.data[i];
    slack -= weight * (weight > 0 ? values.min() : values.max());
    const Node* pair = switch_of(*sum.args[i]);
    if (weight < 0 || pair == nullptr || pair->args[0] != &graph || std::ranges::count(pair->data, vertex) == 0)
      continue;
    const int other = pair->data[0] + pair->data[1] - vertex;
    costs[other] += weight * std::max(least_when_on(*sum.args[i], *pair, domains) - values.min(), 0);
  }
  std::vector<std::int64_t> sorted = each(candidates, [&](int other) { return costs[other]; });
  std::ranges::sort(sorted);
  int size = 0;
  while (size < std::ssize(sorted) && sorted[size] <= slack) slack -= sorted[size++];
  return size;
}

struct Uses {
  std::map<int, Nodes> sums;  // by the vertex whose component they measure
  std::map<std::pair<int, int>, const Node*> pairs;
};

std::map<const Node*, Uses> uses_of_graphs(const Nodes& nodes) {
  std::map<const Node*, Uses> uses;
  for (const Node* node : nodes) {
    if (node->op == Op::joined) uses[node->args[0]].pairs[{node->data[0], node->data[1]}] = node;
    if (node->op != Op::linear) continue;
    std::map<std::pair<const Node*, int>, int> mentions;
    for (const Node* addend : node->args) {
      const Node* pair = switch_of(*addend);
      if (pair == nullptr) continue;
      for (const int vertex : pair->data) {
        if (++mentions[{pair->args[0], vertex}] == 2) uses[pair->args[0]].sums[vertex].push_back(node);
      }
    }
  }
  return uses;
}

ComponentBounds bounds_of(const Node& graph, const Uses& uses, Fixpoint& fixpoint) {
  const Domains& domains = fixpoint.domains();
  const ComponentLabels at_best =
      label_components(graph.data, each(graph.args, [&](const Node* arg) { return domains[*arg].max(); }));
  const Domain vertices = Domain::range(0, static_cast<int>(at_best.size()) - 1);

  ComponentBounds bounds;
  for (const auto& entry : uses.sums) {
    const int vertex = entry.first;
    bounds.sums.insert(entry.second.begin(), entry.second.end());
    const Domain candidates = vertices.where([&](int other) { return are_joined(at_best, vertex, other); });
    int& largest = bounds.largest[vertex] = 1;
    fixpoint.supposing({graph.args[vertex]}, [&] {
      largest = std::ranges::min(each(entry.second, [&](const Node* sum) {
        return largest_within(*sum, graph, vertex, candidates.values(), fixpoint);
      }));
    });
  }

  // A vertex is alone, or in the component of a neighbour.
  std::map<int, int> by_neighbours;
  for (std::size_t end = 0; end < graph.data.size(); ++end) {
    const auto other = bounds.largest.find(graph.data[end ^ 1U]);
    int& largest = by_neighbours[graph.data[end]];
    largest = std::max(largest, other == bounds.largest.end() ? INT_MAX : other->second);
  }
  std::erase_if(by_neighbours, [](const auto& entry) { return entry.second == INT_MAX; });
  bounds.largest.merge(by_neighbours);

  for (std::size_t edge = 0; edge < graph.data.size() / 2; ++edge) {
    const auto [a, b] = std::minmax(graph.data[2 * edge], graph.data[2 * edge + 1]);
    Nodes together{graph.args[a], graph.args[b]};
    if (const auto pair = uses.pairs.find({a, b}); pair != uses.pairs.end()) together.push_back(pair->second);
    bounds.closed.push_back(true);
    fixpoint.supposing(together,
                       [&] { bounds.closed.back() = fixpoint[*graph.args[vertices.size() + edge]].min() == 1; });
  }
  return bounds;
}

}  // namespace

std::map<const Node*, ComponentBounds> bound_components(const Nodes& nodes, Fixpoint& fixpoint) {
  std::map<const Node*, ComponentBounds> bounds;
  const std::map<const Node*, Uses> uses = uses_of_graphs(nodes);
  for (const Node* graph : nodes) {  // not by address, since supposing leaves traces in the fixpoint
    const auto found = uses.find(graph);
    if (found != uses.end() && !found->second.sums.empty()) bounds[graph] = bounds_of(*graph, found->second, fixpoint);
  }
  return bounds;
}

}  // namespace satoku
