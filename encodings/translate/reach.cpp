#include "encodings/translate/reach.hpp"

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"

namespace satoku {

Reach::Reach(Clauses& cnf, Lits vertices, const std::vector<Link>& edges, const std::vector<bool>& closed,
             std::map<int, int> largest)
    : cnf_(cnf), vertices_(std::move(vertices)), exits_(vertices_.size()), largest_(std::move(largest)) {
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const int from = edges[i].from;
    const int to = edges[i].to;
    const Lit present = cnf.all({vertices_[from], vertices_[to], edges[i].present});
    if (present == never) continue;
    exits_[from].push_back({to, present, closed[i]});
    exits_[to].push_back({from, present, closed[i]});
    if (closed[i]) joined_.try_emplace(std::minmax(from, to), present);
  }
}

std::optional<Lit> Reach::joined(int a, int b) {
  if (!largest_.contains(a) && !largest_.contains(b)) return std::nullopt;
  for (const int end : {a, b}) {
    if (largest_.contains(end) && explored_.insert(end).second) explore(end);
  }
  const auto found = joined_.find(std::minmax(a, b));
  return found == joined_.end() ? never : found->second;
}

// A solver tries "true" first, and most pairs are not joined: so the variable of a pair says that they are apart.
void Reach::explore(int source) {
  const std::vector<std::set<int>> rings = rings_around(source);
  Lits member(vertices_.size(), never);
  member[source] = vertices_[source];
  for (int steps = 1; steps < std::ssize(rings); ++steps) {
    for (const int vertex : rings[steps]) {
      const auto its_bound = largest_.find(vertex);
      if (its_bound != largest_.end() && its_bound->second <= steps) continue;
      if (!joined_.contains(std::minmax(source, vertex))) joined_[std::minmax(source, vertex)] = ~cnf_.fresh();
    }
  }
  for (int vertex = 0; vertex < std::ssize(member); ++vertex) {
    if (const auto found = joined_.find(std::minmax(source, vertex)); found != joined_.end())
      member[vertex] = found->second;
  }
  spread(source, member);
  justify(source, member, rings);
}

// Where a walk of each length can end, if it does not come back to the source. On a grid the rings alternate like the
// colours of a chessboard, which halves the encoding.
std::vector<std::set<int>> Reach::rings_around(int source) const {
  std::vector<std::set<int>> rings{{source}};
  while (std::ssize(rings) < largest_.at(source)) {
    std::set<int> next;
    for (const int vertex : rings.back()) {
      for (const Exit& exit : exits_[vertex]) next.insert(exit.to);
    }
    next.erase(source);
    rings.push_back(std::move(next));
  }
  return rings;
}

void Reach::spread(int source, const Lits& member) {
  for (int vertex = 0; vertex < std::ssize(member); ++vertex) {
    if (member[vertex] == never) continue;
    cnf_.implies(member[vertex], vertices_[source]);
    cnf_.implies(member[vertex], vertices_[vertex]);
    for (const auto& [to, present, closed] : exits_[vertex]) {
      cnf_.add({~member[vertex], ~present, member[to]});
      if (closed && vertex < to) cnf_.add({~member[vertex], ~member[to], present});
    }
  }
}

// `near` implies "a member, and at most so many steps away". In a vertex's last ring that is membership itself.
void Reach::justify(int source, const Lits& member, const std::vector<std::set<int>>& rings) {
  std::vector<std::size_t> last_ring(member.size());
  for (std::size_t steps = 1; steps < rings.size(); ++steps) {
    for (const int vertex : rings[steps]) last_ring[vertex] = steps;
  }
  for (const Exit& exit : exits_[source]) {
    if (exit.closed && rings.size() > 1) last_ring[exit.to] = 1;
  }
  for (int vertex = 0; vertex < std::ssize(member); ++vertex) {
    if (vertex != source && last_ring[vertex] == 0) cnf_.add({~member[vertex]});
  }

  Lits near(member.size(), never);
  near[source] = member[source];
  for (std::size_t steps = 1; steps < rings.size(); ++steps) {
    const Lits nearer = near;
    for (const int vertex : rings[steps]) {
      if (steps > last_ring[vertex] || member[vertex] == never) continue;
      near[vertex] = steps == last_ring[vertex] ? member[vertex] : cnf_.fresh();
      cnf_.implies(near[vertex], member[vertex]);
      cnf_.implies_any({near[vertex]}, each(exits_[vertex], [&](const Exit& exit) {
                         return exit.closed ? nearer[exit.to] : cnf_.all({nearer[exit.to], exit.present});
                       }));
    }
  }
}

}  // namespace satoku
