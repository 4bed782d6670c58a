#include "encodings/translate/components.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "encodings/translate/totalizer.hpp"

namespace satoku {
namespace {

// For each vertex and each of its remaining neighbours, the ways in which the two may be linked.
class EliminationGraph {
 public:
  explicit EliminationGraph(std::size_t vertices) : ways_(vertices), remaining_(vertices) {
    std::iota(remaining_.begin(), remaining_.end(), 0);
  }

  bool empty() const { return remaining_.empty(); }

  void link(int a, int b, Lit way) {
    if (way == never) return;
    ways_[a][b].push_back(way);
    ways_[b][a].push_back(way);
  }

  // Removes a vertex of the least degree, which keeps the new links few.
  std::pair<int, std::map<int, Lits>> remove_next() {
    const auto next = std::ranges::min_element(remaining_, {}, [&](int vertex) { return ways_[vertex].size(); });
    const int vertex = *next;
    remaining_.erase(next);
    for (const auto& entry : ways_[vertex]) ways_[entry.first].erase(vertex);
    return {vertex, std::move(ways_[vertex])};
  }

 private:
  std::vector<std::map<int, Lits>> ways_;
  std::vector<int> remaining_;
};

}  // namespace

IntegerPtr encode_components(Clauses& cnf, const Lits& vertices, const std::vector<Link>& edges, const Domain& counts) {
  EliminationGraph graph(vertices.size());
  for (const auto& [from, to, present] : edges) graph.link(from, to, cnf.all({vertices[from], vertices[to], present}));

  Lits present_in_turn;
  Lits last_of_component;
  while (!graph.empty()) {
    const auto [vertex, neighbours] = graph.remove_next();
    std::vector<int> others;
    Lits links;
    for (const auto& [other, ways] : neighbours) {
      const Lit link = cnf.any(ways);
      cnf.implies(link, vertices[vertex]);
      cnf.implies(link, vertices[other]);
      for (std::size_t i = 0; i < others.size(); ++i) graph.link(others[i], other, cnf.all({links[i], link}));
      others.push_back(other);
      links.push_back(link);
    }
    present_in_turn.push_back(vertices[vertex]);
    last_of_component.push_back(cnf.all({vertices[vertex], ~cnf.any(links)}));
  }

  // Implied: a component that is complete while another vertex is still to come is not the only one.
  IntegerPtr count = encode_count(cnf, last_of_component, counts);
  Lit more_to_come = never;
  for (std::size_t turn = vertices.size(); turn-- > 0;) {
    cnf.add({~last_of_component[turn], ~more_to_come, count->at_least(2)});
    more_to_come = cnf.any({more_to_come, present_in_turn[turn]});
  }
  cnf.implies(more_to_come, count->at_least(1));
  return count;
}

}  // namespace satoku
