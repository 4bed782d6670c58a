#include "encodings/presolve/equal_sizes.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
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
      for (int k = 3; k <= std::max(bounds.largest.at(a), bounds.largest.at(b)); ++k) {
        const Expr b_reaches = size_of_b >= k;
        const Expr alike = iff(size_of_a >= k, b_reaches);
        implied.push_back(implies(graph.joined(a, b), alike));
      }
    }
  }
}

bool cannot_step_out(const Node& inner, const Node& outer, Fixpoint& fixpoint) {
  bool stays = true;
  for (std::size_t end = 0; stays && end < inner.data.size(); ++end) {
    const int from = inner.data[end];
    const int to = inner.data[end ^ 1U];
    const Nodes step{inner.args[from], outer.args[from], inner.args[to], inner.args[vertex_count(inner) + end / 2]};
    fixpoint.supposing(step, [&] { stays = fixpoint[*outer.args[to]].min() == 1; });
  }
  return stays;
}

Exprs members_of(const Node& set) {
  return each(std::span(set.args).first(vertex_count(set)), [](const Node* vertex) { return Expr(Term(*vertex)); });
}

}  // namespace

Exprs sizes_of_equal_sets(const Nodes& nodes, Fixpoint& fixpoint) {
  const Domains& domains = fixpoint.domains();
  std::vector<std::pair<const Node*, std::size_t>> sets;  // each with a vertex that it must have
  for (const Node* node : nodes) {
    if (node->op != Op::components || domains[*node].max() != 1) continue;
    const auto root = std::ranges::find_if(node->args, [&](const Node* part) { return domains.is(*part, 1); });
    if (const auto vertex = static_cast<std::size_t>(root - node->args.begin()); vertex < vertex_count(*node))
      sets.emplace_back(node, vertex);
  }
  Exprs implied;
  for (const auto& [a, root_of_a] : sets) {
    for (const auto& [b, root_of_b] : sets) {
      if (a->id >= b->id || vertex_count(*a) != vertex_count(*b) || domains.is(*a->args[root_of_b], 0)) continue;
      if (!cannot_step_out(*a, *b, fixpoint) || !cannot_step_out(*b, *a, fixpoint)) continue;
      const Expr meet = members_of(*a)[root_of_b] || members_of(*b)[root_of_a];
      const Term size_of_b = count(members_of(*b));
      implied.push_back(implies(meet, count(members_of(*a)) == size_of_b));
    }
  }
  return implied;
}

Exprs equal_sizes(const std::map<const Node*, ComponentBounds>& graphs, const Domains& domains) {
  Nodes in_order = each(graphs, [](const auto& entry) { return entry.first; });
  std::ranges::sort(in_order, {}, &Node::id);  // so that the result is repeatable
  Exprs implied;
  for (const Node* graph : in_order) compare_sizes(*graph, graphs.at(graph), domains, implied);
  return implied;
}

}  // namespace satoku
