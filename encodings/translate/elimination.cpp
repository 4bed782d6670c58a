#include "encodings/translate/elimination.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "encodings/limits.hpp"

namespace satoku {

std::vector<Removal> elimination_order(std::size_t vertices, const std::vector<Link>& links,
                                       const std::stop_token& stop) {
  std::vector<std::set<int>> neighbours(vertices);
  for (const auto& [from, to, present] : links) {
    if (present == never || from == to) continue;
    neighbours[from].insert(to);
    neighbours[to].insert(from);
  }
  std::vector<int> remaining(vertices);
  std::iota(remaining.begin(), remaining.end(), 0);

  std::vector<Removal> order;
  while (!remaining.empty()) {
    throw_if_stopped(stop);
    const int vertex = *std::ranges::min_element(remaining, {}, [&](int one) { return neighbours[one].size(); });
    std::erase(remaining, vertex);
    const std::set<int>& others = neighbours[vertex];
    for (const int other : others) {
      neighbours[other].insert(others.begin(), others.end());
      neighbours[other].erase(other);
      neighbours[other].erase(vertex);
    }
    order.push_back({vertex, {others.begin(), others.end()}});
  }
  return order;
}

}  // namespace satoku
