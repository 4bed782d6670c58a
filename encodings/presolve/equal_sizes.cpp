#include "encodings/presolve/equal_sizes.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "encodings/model/graphs.hpp"
#include "encodings/model/make_node.hpp"

namespace satoku {
namespace {

// Among more vertices than this only neighbours are compared, and the others follow.
constexpr std::size_t max_compared_in_pairs = 32;

void compare_sizes(const Node& node, const ComponentBounds& bounds, const Domains& domains, Exprs& implied) {
  const Graph graph(node);
  std::set<std::pair<int, int>> neighbours;
  for (std::size_t end = 0; end < node.data.size(); end += 2)
    neighbours.emplace(std::minmax(node.data[end], node.data[end + 1]));

  // Only sizes that the rules count already, and leave open.
  std::map<int, Term> sizes;
  for (const auto& [vertex, largest] : bounds.largest) {
    if (largest > max_small_component) continue;
    const Term open = graph.open_size(vertex);
    if (has_op(open, Op::linear) && bounds.sums.contains(&open.node()) && (domains[open.node()] - Domain{0}).size() > 1)
      sizes[vertex] = open + graph.least_size(vertex);
  }

  for (const auto& [a, size_of_a] : sizes) {
    for (const auto& [b, size_of_b] : sizes) {
      if (a >= b || (sizes.size() > max_compared_in_pairs && !neighbours.contains({a, b}))) continue;
      // Threshold by threshold, since an equation would cancel the pair itself and so make two new sums.
      for (int k = 3; k <= std::max(bounds.largest.at(a), bounds.largest.at(b)); ++k)
        implied.push_back(implies(graph.joined(a, b), iff(size_of_a >= k, size_of_b >= k)));
    }
  }
}

}  // namespace

Exprs equal_sizes(const std::map<const Node*, ComponentBounds>& graphs, const Domains& domains) {
  Nodes in_order = each(graphs, [](const auto& entry) { return entry.first; });
  std::ranges::sort(in_order, {}, &Node::id);  // so that the result is repeatable
  Exprs implied;
  for (const Node* graph : in_order) compare_sizes(*graph, graphs.at(graph), domains, implied);
  return implied;
}

}  // namespace satoku
