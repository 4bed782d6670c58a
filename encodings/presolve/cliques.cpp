#include "encodings/presolve/cliques.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// A solver finds the pigeonhole argument for a smaller clique by itself.
constexpr std::size_t min_clique = 6;

}  // namespace

Exprs distinct_cliques(const Nodes& nodes, const Domains& domains) {
  std::map<std::size_t, std::set<std::size_t>> unequal;  // by node id, so that the result is repeatable
  for (const Node* node : nodes) {
    if (node->op != Op::equal || node->data[0] != 0 || !domains.is(*node, 0)) continue;
    unequal[node->args[0]->id].insert(node->args[1]->id);
    unequal[node->args[1]->id].insert(node->args[0]->id);
  }

  Exprs implied;
  std::set<std::size_t> covered;
  for (const auto& [seed, others] : unequal) {
    if (covered.contains(seed)) continue;
    throw_if_stopped(nodes[0]->model->stop());
    std::vector<std::size_t> clique{seed};
    for (const std::size_t other : others) {
      const std::set<std::size_t>& differs_from = unequal.at(other);
      if (std::ranges::all_of(clique, [&](std::size_t id) { return differs_from.contains(id); }))
        clique.push_back(other);
    }
    if (clique.size() < min_clique) continue;
    covered.insert(clique.begin(), clique.end());
    implied.push_back(distinct(each(clique, [&](std::size_t id) { return Term(nodes[0]->model->nodes()[id]); })));
  }
  return implied;
}

}  // namespace satoku
