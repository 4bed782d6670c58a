// The graph of a `components` node, as literals and lists of neighbours.
#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {

class Ways {
 public:
  struct Way {
    int to;
    Literal edge;
  };

  Ways(const Node& graph, Compiler& compiler)
      : parts_(compiler.literals(graph.args)), first_way_(vertex_count(graph) + 1), ways_(graph.data.size()) {
    const std::vector<int>& ends = graph.data;
    for (const int end : ends) ++first_way_[end + 1];
    std::partial_sum(first_way_.begin(), first_way_.end(), first_way_.begin());
    std::vector<int> next = first_way_;
    for (std::size_t end = 0; end < ends.size(); ++end)
      ways_[next[ends[end]]++] = {ends[end ^ 1U], parts_[vertex_count(graph) + end / 2]};
  }

  int vertices() const { return static_cast<int>(first_way_.size()) - 1; }
  const std::vector<Literal>& parts() const { return parts_; }  // the vertices, and then the edges
  Literal present(int vertex) const { return parts_[vertex]; }
  std::span<const Way> from(int vertex) const {
    return std::span(ways_).subspan(first_way_[vertex], first_way_[vertex + 1] - first_way_[vertex]);
  }

 private:
  std::vector<Literal> parts_;
  std::vector<int> first_way_;
  std::vector<Way> ways_;
};

}  // namespace satoku::propagation
