#include "encodings/translate/acyclic.hpp"

#include <map>

namespace satoku {

void encode_acyclic(Clauses& cnf, Lit guard, std::size_t vertices, const std::vector<Link>& arcs) {
  std::vector<std::map<int, Lit>> leads(vertices);  // is implied by a way from one vertex to another
  const auto leads_to = [&](int from, int to) {
    const auto found = leads[from].find(to);
    return found == leads[from].end() ? never : found->second;
  };
  const auto add_way = [&](int from, int to, Lit first, Lit second) {
    if (first == never || second == never) return;
    if (from == to) return cnf.add({~guard, ~first, ~second});
    if (!leads[from].contains(to)) leads[from][to] = cnf.fresh();
    cnf.add({~first, ~second, leads[from][to]});
  };

  for (const auto& [from, to, present] : arcs) add_way(from, to, present, always);
  for (const auto& [vertex, neighbours] : elimination_order(vertices, arcs, cnf.stop())) {
    for (const int from : neighbours) {
      for (const int to : neighbours) add_way(from, to, leads_to(from, vertex), leads_to(vertex, to));
    }
  }
}

void encode_cyclic(Clauses& cnf, Lit guard, std::size_t vertices, const std::vector<Link>& arcs) {
  const Lits marked = cnf.fresh(vertices);
  std::vector<Lits> onwards(vertices);
  for (const auto& [from, to, present] : arcs) onwards[from].push_back(cnf.all({present, marked[to]}));
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) cnf.implies_any({marked[vertex]}, onwards[vertex]);
  cnf.implies_any({guard}, marked);
}

}  // namespace satoku
