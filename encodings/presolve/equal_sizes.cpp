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
  Exprs vertices = each(args_of(node), [](Term arg) { return Expr(arg); });
  std::vector<Edge> edges;
  std::set<std::pair<int, int>> neighbours;
  for (std::size_t i = 0; i < node.data.size() / 2; ++i) {
    edges.push_back({node.data[2 * i], node.data[2 * i + 1], vertices[vertex_count(node) + i]});
    neighbours.emplace(std::minmax(edges.back().from, edges.back().to));
  }
  vertices.resize(vertex_count(node));
  const Graph graph(vertices, edges);

  // Only sizes that the rules count already, and leave open.
  std::map<int, Term> sizes;
  const Domain everyone = Domain::range(0, static_cast<int>(vertices.size()) - 1);
  for (const auto& entry : bounds.largest) {
    if (entry.second > max_small_component) continue;
    const Term size = count(each(everyone, [&](int other) { return graph.joined(entry.first, other); }));
    if (!has_op(size, Op::linear)) continue;
    const Term in_use = size - size.node().data.back();
    const Domain& values = domains[in_use.node()];
    if (bounds.sums.contains(&in_use.node()) && (values - Domain{0}).size() > 1) sizes[entry.first] = size;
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
