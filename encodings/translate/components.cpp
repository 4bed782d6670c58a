#include "encodings/translate/components.hpp"

#include <algorithm>

#include "encodings/translate/totalizer.hpp"

namespace satoku {

Components::Components(Clauses& cnf, Lits vertices, const std::vector<Link>& edges)
    : cnf_(cnf), vertices_(std::move(vertices)), turn_(vertices_.size()), links_(vertices_.size()) {
  std::vector<Link> possible = edges;
  std::map<std::pair<int, int>, Lits> ways;  // in which two vertices may be linked
  for (auto& [from, to, present] : possible) {
    present = cnf.all({vertices_[from], vertices_[to], present});
    ways[std::minmax(from, to)].push_back(present);
  }
  order_ = elimination_order(vertices_.size(), possible, cnf.stop());

  for (std::size_t turn = 0; turn < order_.size(); ++turn) {
    const int vertex = order_[turn].vertex;
    turn_[vertex] = turn;
    for (const int other : order_[turn].neighbours) {
      const Lit link = cnf.any(ways[std::minmax(vertex, other)]);
      cnf.implies(link, vertices_[vertex]);
      cnf.implies(link, vertices_[other]);
      for (const auto& [earlier, its_link] : links_[vertex])
        ways[{earlier, other}].push_back(cnf.all({its_link, link}));
      links_[vertex][other] = link;
    }
  }
}

IntegerPtr Components::count(const Domain& counts) {
  Lits last_of_component;
  for (const Removal& removal : order_) {
    Lits alone{vertices_[removal.vertex]};
    for (const auto& entry : links_[removal.vertex]) alone.push_back(~entry.second);
    last_of_component.push_back(cnf_.all(alone));
  }

  // Implied: a component that is complete while another vertex is still to come is not the only one.
  IntegerPtr count = encode_count(cnf_, last_of_component, counts);
  Lit more_to_come = never;
  for (std::size_t turn = order_.size(); turn-- > 0;) {
    cnf_.add({~last_of_component[turn], ~more_to_come, count->at_least(2)});
    more_to_come = cnf_.any({more_to_come, vertices_[order_[turn].vertex]});
  }
  cnf_.implies(more_to_come, count->at_least(1));
  return count;
}

Lit Components::joined(int a, int b) {
  if (a == b) return vertices_[a];
  if (turn_[a] > turn_[b]) std::swap(a, b);
  if (const auto known = joined_.find({a, b}); known != joined_.end()) return known->second;
  Lits ways;
  for (const auto& [next, link] : links_[a]) ways.push_back(cnf_.all({link, joined(next, b)}));
  return joined_[{a, b}] = cnf_.any(ways);
}

}  // namespace satoku
