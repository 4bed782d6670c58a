// The graph nodes against brute force, and against counts from the literature.
#include "encodings/model/graphs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

#include "encodings/cnf/numbering.hpp"
#include "encodings/model/sequences.hpp"
#include "encodings/presolve/presolve.hpp"
#include "harness.hpp"
#include "solver/solver.hpp"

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

// Sums are flat, so the sizes must be found in them again.
void expect_sizes_combined(const RandomGraph& graph, Dice& dice) {
  const Ints at{graph.any_vertex(dice), graph.any_vertex(dice), graph.any_vertex(dice)};
  const int weight = dice.roll(-2, 2);
  const int gap = dice.roll(-1, 1);
  const int form = dice.roll(0, 3);
  const auto statement = [&](auto a, auto b, auto c) {
    if (form == 0) return a + gap == b;
    if (form == 1) return a + weight * b <= c + gap;
    return form == 2 ? a + b == 2 * c : (a == b) && (c >= 3 + gap);
  };
  expect_statement(
      five_bits,
      [&](const Terms& x) {
        const Terms sizes =
            each(at, [&](int vertex) { return size_of_component(graph.over(x), graph.size(), vertex); });
        return statement(sizes[0], sizes[1], sizes[2]);
      },
      [&](const Ints& v) {
        const Ints sizes = each(at, [&](int vertex) { return total_of(graph.flood(v, vertex)); });
        return statement(sizes[0], sizes[1], sizes[2]);
      });
}

TEST(Joined, SizesAddedAndCompared) {
  for_seeds(120, [](Dice& dice) { expect_sizes_combined(RandomGraph(dice, 6), dice); });
}

TEST(Joined, SizesBeyondAWord) {
  for_seeds(6, [](Dice& dice) {
    RandomGraph chain(dice, 6);
    chain.vertices.assign(68, 6);
    chain.edges.clear();
    for (int vertex = 1; vertex < chain.size(); ++vertex) chain.edges.push_back({vertex - 1, vertex, 6});
    for (const int edge : {0, 2, dice.roll(3, 62), 64, 66}) chain.edges[edge][2] = dice.roll(0, 4);
    expect_sizes_combined(chain, dice);
  });
}

// Some components are bounded and others are not, and some edges must be present wherever their ends are joined.
TEST(Joined, AmongBoundedComponents) {
  for_seeds(60, [](Dice& dice) {
    const RandomGraph graph(dice, 6);
    const Ints bounds = dice.rolls(graph.size(), 1, 9);
    const Ints closed = dice.rolls(graph.edges.size(), 0, 1);
    const int a = graph.any_vertex(dice);
    const int b = graph.any_vertex(dice);
    const auto require = [&](Model& model, const Terms& x) {
      const Graph chosen = graph.over(x);
      for (int at = 0; at < graph.size(); ++at)
        model.require(size_of_component(chosen, graph.size(), at) <= bounds[at], condition_of(x, graph.vertices[at]));
      for (std::size_t i = 0; i < closed.size(); ++i) {
        const Ints& e = graph.edges[i];
        if (closed[i] == 1) model.require(implies(chosen.joined(e[0], e[1]), condition_of(x, e[2])));
      }
      model.require(iff(chosen.joined(a, b), x[5] == 1));
    };
    const auto holds = [&](const Ints& v) {
      for (int at = 0; at < graph.size(); ++at) {
        if (total_of(graph.flood(v, at)) > bounds[at]) return false;
      }
      for (std::size_t i = 0; i < closed.size(); ++i) {
        const Ints& e = graph.edges[i];
        if (closed[i] == 1 && graph.flood(v, e[0])[e[1]] == 1 && !condition_of(v, e[2])) return false;
      }
      return graph.flood(v, a)[b] == v[5];
    };
    expect_solutions({{Domainlist(6, {0, 1})}, require, holds});
  });
}

// What presolve concludes about the region of the first of 8 cells in a row, which hold 2, 3 or 4.
int largest_under(const std::function<void(Model&, const Selected&)>& require) {
  Model model;
  Exprs shaded;
  std::vector<Edge> edges;
  Selected region;
  for (int cell = 0; cell < 8; ++cell) {
    shaded.push_back(model.variable({0, 1}) == 1);
    region.items.push_back(model.variable({2, 3, 4}));
    if (cell > 0) edges.push_back({cell - 1, cell});
  }
  for (int cell = 0; cell < 8; ++cell) region.kept.push_back(Graph(shaded, edges).joined(0, cell));
  require(model, region);
  Presolved presolved(model);
  presolved.strengthen();
  return presolved.component_bounds().begin()->second.largest.at(0);
}

TEST(Joined, BoundsThatTheRulesImply) {
  const auto total = [](const Selected& list) {
    Term so_far;
    for (std::size_t i = 0; i < list.items.size(); ++i) so_far = so_far + if_then_else(list.kept[i], list.items[i], 0);
    return so_far;
  };
  EXPECT_EQ(largest_under([](Model& m, const Selected& g) { m.require(count(g.kept) == 5, g.kept[0]); }), 5);
  EXPECT_EQ(largest_under([](Model& m, const Selected& g) { m.require(count(g.kept) == g.items[0]); }), 4);
  EXPECT_EQ(largest_under([](Model& m, const Selected& g) { m.require(distinct(g)); }), 3);
  EXPECT_EQ(largest_under([&](Model& m, const Selected& g) { m.require(total(g) == 13); }), 6);
  EXPECT_EQ(largest_under([](Model& m, const Selected& g) { m.require(count(g.kept) == 2, g.items[0] == 2); }), 8);
  EXPECT_EQ(largest_under([](Model& m, const Selected& g) { m.require(count(g.kept) != 2); }), 8);
}

// On a 2x3 grid of three colours, the cells `a` and `b` hold the sizes of their groups.
TEST(Joined, GroupsOfOneColourWhoseSizesAreOpen) {
  const std::vector<Edge> edges{{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {1, 4}, {2, 5}};
  for_seeds(6, [&](Dice& dice) {
    const Ints sources = dice.rolls(2, 0, 5);
    Domainlist domains(6, {0, 1});
    domains[dice.roll(0, 5)] = {0, 1, 2};
    domains.insert(domains.end(), 2, {1, 2, 3, 4});
    const auto require = [&](Model& model, const Terms& x) {
      for (int i = 0; i < 2; ++i) {
        const Exprs alike = each(Terms(x.begin(), x.begin() + 6), [&](Term colour) { return colour == x[sources[i]]; });
        model.require(size_of_component(graph_around(sources[i], alike, edges), 6, sources[i]) == x[6 + i]);
      }
    };
    const auto size_at = [&](const Ints& v, int source) {
      Ints wet(6);
      wet[source] = 1;
      for (int round = 0; round < 6; ++round) {
        for (const Edge& e : edges) {
          if (v[e.from] == v[e.to]) wet[e.from] = wet[e.to] = std::max(wet[e.from], wet[e.to]);
        }
      }
      return total_of(wet);
    };
    expect_solutions({{domains}, require, [&](const Ints& v) {
                        return size_at(v, sources[0]) == v[6] && size_at(v, sources[1]) == v[7];
                      }});
  });
}

// Two connected sets on a row of four, each of which must or need not take in its neighbours across an open gate.
TEST(Joined, SetsThatCannotPartHaveOneSize) {
  for_seeds(16, [](Dice& dice) {
    const Ints roots = dice.rolls(2, 0, 3);
    const int loose = dice.roll(0, 11);  // if below 6, the one gate at which one set may stop short
    const auto require = [&](Model& model, const Terms& x) {
      for (int set = 0; set < 2; ++set) {
        const Exprs has = each(Ints{0, 1, 2, 3}, [&](int at) { return x[4 * set + at] == 1; });
        model.require(has[roots[set]] && components(has, {{0, 1}, {1, 2}, {2, 3}}) == 1);
        for (int at = 0; at < 3; ++at) {
          const Expr both = has[at] && has[at + 1];
          model.require(implies(3 * set + at == loose ? both : has[at] || has[at + 1], iff(both, x[8 + at] == 1)));
        }
      }
    };
    const auto holds = [&](const Ints& v) {
      for (int set = 0; set < 2; ++set) {
        const Ints has = pick(v, {4 * set, 4 * set + 1, 4 * set + 2, 4 * set + 3});
        int pieces = total_of(has);
        for (int at = 0; at < 3; ++at) {
          const int both = has[at] & has[at + 1];
          pieces -= both;
          if ((3 * set + at == loose ? both : has[at] | has[at + 1]) == 1 && both != v[8 + at]) return false;
        }
        if (has[roots[set]] == 0 || pieces != 1) return false;
      }
      return true;
    };
    expect_solutions({{Domainlist(11, {0, 1})}, require, holds});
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

// A variable for each pair of neighbours of a square grid, or for each of its two directions.
std::vector<Edge> grid_edges(Model& model, int side, bool directed) {
  std::vector<Edge> edges;
  const auto add = [&](int a, int b) {
    edges.push_back({a, b, model.variable({0, 1}) == 1});
    if (directed) edges.push_back({b, a, model.variable({0, 1}) == 1});
  };
  for (int cell = 0; cell < side * side; ++cell) {
    if (cell % side > 0) add(cell - 1, cell);
    if (cell >= side) add(cell - side, cell);
  }
  return edges;
}

Term degree(const std::vector<Edge>& edges, int Edge::*end, int vertex) {
  return count(each(edges, [&](const Edge& edge) { return edge.*end == vertex ? edge.present : Expr(false); }));
}

int count_solutions(Model& model) {
  const auto solver = make_solver();
  solver->add(encode(model));
  const Numbering numbering(model);
  int found = 0;
  for (; solver->solve() == Satisfiability::sat; ++found)
    solver->add_clause(numbering.blocking_clause(numbering.decode(solver->valuation()).value()));
  return found;
}

TEST(PublishedCounts, PathsFromCornerToCorner) {  // OEIS A007764
  Model model;
  const std::vector<Edge> arcs = grid_edges(model, 5, true);
  for (int cell = 0; cell < 25; ++cell) {
    const Term entering = degree(arcs, &Edge::to, cell) + (cell == 0 ? 1 : 0);
    model.require(entering <= 1 && entering == degree(arcs, &Edge::from, cell) + (cell == 24 ? 1 : 0));
  }
  model.require(acyclic(25, arcs));
  EXPECT_EQ(count_solutions(model), 8512);
}

TEST(PublishedCounts, HamiltonianLoops) {  // OEIS A003763
  Model model;
  const std::vector<Edge> edges = grid_edges(model, 6, false);
  for (int cell = 0; cell < 36; ++cell)
    model.require(degree(edges, &Edge::from, cell) + degree(edges, &Edge::to, cell) == 2);
  model.require(components(Exprs(36, true), edges) == 1);
  EXPECT_EQ(count_solutions(model), 1072);
}

TEST(PublishedCounts, Pentominoes) {  // OEIS A172477
  Model model;
  const std::vector<Edge> edges = grid_edges(model, 5, false);
  const Graph graph(Exprs(25, true), edges);
  for (const auto& [from, to, present] : edges) model.require(iff(present, graph.joined(from, to)));
  for (int cell = 0; cell < 25; ++cell) model.require(size_of_component(graph, 25, cell) == 5);
  EXPECT_EQ(count_solutions(model), 4006);
}

}  // namespace
}  // namespace satoku
