// The graph nodes against brute force, and against counts from the literature.
#include "encodings/model/graphs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "harness.hpp"

namespace satoku {
namespace {

// A condition is a number: 0 to 4 are variables, 5 is false, and the rest are true.
const Space five_bits{Domainlist(5, {0, 1})};
Expr condition_of(const Terms& x, int i) { return i < 5 ? x[i] == 1 : Expr(i > 5); }
bool condition_of(const Ints& v, int i) { return i < 5 ? v[i] == 1 : i > 5; }

struct RandomGraph {
  Ints vertices;            // conditions
  std::vector<Ints> edges;  // from, to, condition

  RandomGraph(Dice& dice, int last_edge_condition)
      : vertices(dice.rolls(dice.roll(2, 6), 0, 9)), edges(dice.roll(3, 10)) {
    for (Ints& edge : edges) edge = {any_vertex(dice), any_vertex(dice), dice.roll(0, last_edge_condition)};
  }

  int size() const { return static_cast<int>(vertices.size()); }
  int any_vertex(Dice& dice) const { return dice.roll(0, size() - 1); }

  std::vector<Edge> edges_over(const Terms& x) const {
    return each(edges, [&](const Ints& e) { return Edge{e[0], e[1], condition_of(x, e[2])}; });
  }
  Graph over(const Terms& x) const {
    return {each(vertices, [&](int i) { return condition_of(x, i); }), edges_over(x)};
  }

  // The component of `source`, as a 0 or 1 for each vertex.
  Ints flood(const Ints& v, int source) const {
    Ints wet(vertices.size());
    wet[source] = condition_of(v, vertices[source]) ? 1 : 0;
    for (int round = 0; round < size(); ++round) {
      for (const Ints& e : edges) {
        const bool counts = condition_of(v, vertices[e[0]]) && condition_of(v, vertices[e[1]]) && condition_of(v, e[2]);
        if (counts) wet[e[0]] = wet[e[1]] = std::max(wet[e[0]], wet[e[1]]);
      }
    }
    return wet;
  }

  // A walk with as many arcs as there are vertices repeats one.
  bool has_cycle(const Ints& v) const {
    Ints ends(vertices.size(), 1);
    for (int step = 0; step < size(); ++step) {
      Ints next(vertices.size());
      for (const Ints& e : edges) next[e[1]] |= condition_of(v, e[2]) ? ends[e[0]] : 0;
      ends = next;
    }
    return total_of(ends) > 0;
  }
};

Term size_of_component(const Graph& graph, int vertices, int source) {
  return count(each(Domain::range(0, vertices - 1), [&](int other) { return graph.joined(source, other); }));
}

TEST(Joined, OnePair) {
  for_seeds(30, [](Dice& dice) {
    const RandomGraph graph(dice, 6);
    const int a = graph.any_vertex(dice);
    const int b = graph.any_vertex(dice);
    expect_statement(
        five_bits, [&](const Terms& x) { return graph.over(x).joined(a, b); },
        [&](const Ints& v) { return graph.flood(v, a)[b] == 1; });
  });
}

TEST(Joined, SizeOfAComponent) {
  for_seeds(20, [](Dice& dice) {
    const RandomGraph graph(dice, 6);
    const int source = graph.any_vertex(dice);
    expect_term(
        five_bits, [&](const Terms& x) { return size_of_component(graph.over(x), graph.size(), source); },
        [&](const Ints& v) { return total_of(graph.flood(v, source)); });
  });
}

TEST(Joined, FoldsAndShares) {
  Model model;
  const Expr open = model.variable({0, 1}) == 1;
  const auto build = [&] {
    return Graph({true, true, open, true, true}, {{0, 1}, {1, 2}, {2, 3, false}, {3, 4, open}});
  };
  EXPECT_TRUE(build().joined(0, 1).is_true());
  EXPECT_TRUE(build().joined(0, 4).is_false());
  EXPECT_EQ(build().joined(2, 2).term().key(), open.term().key());
  EXPECT_EQ(build().joined(0, 2).term().key(), build().joined(2, 0).term().key());
}

TEST(Acyclic, GraphsWithLoopsAndParallelArcs) {
  for_seeds(40, [](Dice& dice) {
    RandomGraph graph(dice, 6);
    if (!dice.one_in(4)) std::erase_if(graph.edges, [](const Ints& e) { return e[0] == e[1]; });
    expect_statement(
        five_bits, [&](const Terms& x) { return acyclic(graph.size(), graph.edges_over(x)); },
        [&](const Ints& v) { return !graph.has_cycle(v); });
  });
}

TEST(FirstTrue, ConditionsThatRepeatOrAreConstant) {
  for_seeds(30, [](Dice& dice) {
    const Ints conditions = dice.rolls(dice.roll(0, 6), 0, 6);
    expect_term(
        five_bits,
        [&](const Terms& x) { return first_true(each(conditions, [&](int i) { return condition_of(x, i); })); },
        [&](const Ints& v) {
          const auto first = std::ranges::find_if(conditions, [&](int i) { return condition_of(v, i); });
          return first == conditions.end() ? 0 : static_cast<int>(first - conditions.begin()) + 1;
        });
  });
}

TEST(FirstTrue, HasOnlyThePositionsThatCanComeFirst) {
  Model model;
  const Expr open = model.variable({0, 1}) == 1;
  EXPECT_EQ(first_true({false, open, false, !open}).domain(), Domain({0, 2, 4}));
  EXPECT_EQ(first_true({false, open, true, !open}).domain(), Domain({2, 3}));
}

}  // namespace
}  // namespace satoku
