#include "encodings/plain/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace satoku::plain {

Elimination::Elimination(Circuit& circuit, const Lits& present, const std::vector<int>& ends)
    : circuit_(circuit), present_(present), turn_(present.size() - ends.size() / 2), links_(turn_.size()) {
  const std::size_t vertices = turn_.size();
  std::vector<std::map<int, Lits>> ways(vertices);  // in which two vertices may be linked
  const auto link = [&](int a, int b, Lit way) {
    ways[a][b].push_back(way);
    ways[b][a].push_back(way);
  };
  for (std::size_t edge = 0; 2 * edge < ends.size(); ++edge) {
    const int a = ends[2 * edge];
    const int b = ends[2 * edge + 1];
    link(a, b, circuit.all({present[a], present[b], present[vertices + edge]}));
  }

  std::vector<int> remaining(vertices);
  std::iota(remaining.begin(), remaining.end(), 0);
  while (!remaining.empty()) {
    const int vertex = *std::ranges::min_element(remaining, {}, [&](int one) { return ways[one].size(); });
    std::erase(remaining, vertex);
    turn_[vertex] = last_ones_.size();
    Lits links;
    for (const auto& [neighbour, some] : ways[vertex]) {
      ways[neighbour].erase(vertex);
      const Lit linked = circuit.any(some);
      for (const auto& [earlier, its_link] : links_[vertex]) link(earlier, neighbour, circuit.all({its_link, linked}));
      links_[vertex][neighbour] = linked;
      links.push_back(linked);
    }
    last_ones_.push_back(zero_or_one(circuit, circuit.all({present[vertex], ~circuit.any(links)})));
  }
}

Lit Elimination::joined(int a, int b) {
  if (a == b) return present_[a];
  if (turn_[a] > turn_[b]) std::swap(a, b);
  if (const auto known = joined_.find({a, b}); known != joined_.end()) return known->second;
  Lits ways;
  for (const auto& [next, link] : links_[a]) ways.push_back(circuit_.all({link, joined(next, b)}));
  return joined_[{a, b}] = circuit_.any(ways);
}

Lit has_cycle(Circuit& circuit, int vertices, const Lits& arcs, const std::vector<int>& ends) {
  std::vector<std::map<int, Lits>> ways(vertices);  // from each vertex to others
  std::vector<std::set<int>> sources(vertices);
  const auto add_way = [&](int from, int to, Lit way) {
    ways[from][to].push_back(way);
    sources[to].insert(from);
  };
  for (std::size_t arc = 0; arc < arcs.size(); ++arc) add_way(ends[2 * arc], ends[2 * arc + 1], arcs[arc]);

  std::vector<int> remaining(vertices);
  std::iota(remaining.begin(), remaining.end(), 0);
  Lits cycles;
  while (!remaining.empty()) {
    const int vertex = *std::ranges::min_element(remaining, {}, [&](int one) { return ways[one].size(); });
    std::erase(remaining, vertex);
    cycles.push_back(circuit.any(ways[vertex][vertex]));
    ways[vertex].erase(vertex);
    sources[vertex].erase(vertex);
    for (const int from : sources[vertex]) {
      const Lit enters = circuit.any(ways[from][vertex]);
      ways[from].erase(vertex);
      for (const auto& [to, some] : ways[vertex]) add_way(from, to, circuit.all({enters, circuit.any(some)}));
    }
    for (const auto& entry : ways[vertex]) sources[entry.first].erase(vertex);
  }
  return circuit.any(cycles);
}

}  // namespace satoku::plain
