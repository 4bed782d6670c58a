// Restatements keep the solution set: the harness encodes each model with them on and off.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "encodings/model/automaton.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/sequences.hpp"
#include "encodings/presolve/planarity.hpp"
#include "encodings/presolve/tallies.hpp"
#include "harness.hpp"

namespace satoku {
namespace {

using Memory = Automaton::Memory;

// The machine for a predicate on words of one length. It remembers `summary` of each prefix, which must be enough.
Expr machine_for(const Terms& word, const std::function<Ints(const Ints&)>& summary, const Predicate& holds) {
  std::map<Ints, Ints> prefix_of{{summary({}), {}}};
  const auto step = [&](const Memory& memory, int symbol) {
    Ints prefix = prefix_of.at(memory);
    prefix.push_back(symbol);
    return std::optional(prefix_of.try_emplace(summary(prefix), prefix).first->first);
  };
  const auto accept = [&](const Memory& memory) { return holds(prefix_of.at(memory)); };
  return accepts(Automaton::explore(summary({}), values_among(word), word.size(), step, accept), word);
}

// Reads (mask, value) pairs, and accepts where their weights have one of the totals.
int masked_total(const Ints& word, const std::function<int(int, int)>& weight) {
  int total = 0;
  for (std::size_t i = 1; i < word.size(); i += 2) total += weight(word[i - 1], word[i]);
  return total;
}

Expr masked_sum(const Terms& word, const std::function<int(int, int)>& weight, const Domain& totals) {
  const auto summary = [&](const Ints& v) {
    return v.size() % 2 == 0 ? Ints{masked_total(v, weight)} : Ints{masked_total(v, weight), v.back()};
  };
  return machine_for(word, summary, [&](const Ints& v) { return totals.contains(masked_total(v, weight)); });
}

Expr nonzero_differ(const Terms& word) {
  const auto step = [](Memory seen, int symbol) -> std::optional<Memory> {
    if (symbol != 0 && std::exchange(seen.at(symbol), 1) == 1) return std::nullopt;
    return seen;
  };
  return accepts(Automaton::explore(Memory(10), values_among(word), word.size(), step, [](auto&) { return true; }),
                 word);
}

bool is_restated(Expr statement) { return Tallies().restate(statement.term().node()).has_value(); }

TEST(Tallies, MaskedSumsKeepTheSolutions) {
  const std::vector<std::function<int(int, int)>> weights{
      [](int mask, int value) { return mask == 1 ? value : 0; }, [](int mask, int value) { return mask * value; },
      [](int mask, int value) { return mask == 1 ? value : -value; },
      [](int mask, int value) { return mask == 2 && value == 3 ? 1 : 0; }};
  for_seeds(12, [&](Dice& dice) {
    const auto& weight = weights[dice.roll(0, 3)];
    const Domain totals = dice.domain(0, 6, 3);
    expect_statement(
        {{{1, 2}, dice.domain(1, 3, 4), {1, 2}, {1, 2, 3}, dice.domain(1, 2, 3), {1, 2, 3}}},
        [&](const Terms& x) { return masked_sum(x, weight, totals); },
        [&](const Ints& v) { return totals.contains(masked_total(v, weight)); });
  });
}

TEST(Tallies, ProductsOfCountersKeepTheSolutions) {
  for_seeds(4, [](Dice& dice) {
    expect_statement({dice.domains(5, 0, 3, 5)}, nonzero_differ, [](Ints v) {
      std::erase(v, 0);
      return no_repeats(v);
    });
  });
}

// Most of these hide no sum, and some are all but a counter.
TEST(Tallies, RandomMachinesKeepTheSolutions) {
  for_seeds(40, [](Dice& dice) {
    std::vector<Automaton::State> states(5);
    states[0].initial = true;
    for (int state = 0; state < 5; ++state) {
      states[state].accepting = dice.one_in(2);
      for (int symbol = 0; symbol < 3; ++symbol) {
        const int target = dice.one_in(8) ? dice.roll(0, 5) : state + symbol;
        if (target < 5) states[state].transitions.push_back({symbol, target});
      }
    }
    const auto machine = std::make_shared<const Automaton>(states);
    expect_solutions({{dice.domains(4, 0, 3, 5)},
                      [&](Model& model, const Terms& x) { model.require(accepts(machine, x)); },
                      [&](const Ints& v) { return machine->accepts(v); }});
  });
}

TEST(Tallies, AreFound) {
  Model model;
  const Terms digits = each(Ints(8), [&](int) { return model.variable(Domain::range(0, 9)); });
  Terms masked;
  for (const Term digit : digits) masked.insert(masked.end(), {model.variable({1, 2}), digit});
  EXPECT_TRUE(is_restated(nonzero_differ(digits)));
  EXPECT_TRUE(is_restated(masked_sum(masked, std::multiplies(), {30})));
  EXPECT_TRUE(is_restated(masked_sum(masked, [](int mask, int digit) { return mask == 1 && digit == 4; }, {0, 4})));
  const auto last_if_rising = [](const Ints& v) {
    return v.empty() || !std::ranges::is_sorted(v) ? Ints(v.empty() ? 0 : 2) : Ints{v.back()};
  };
  EXPECT_FALSE(
      is_restated(machine_for(digits, last_if_rising, [](const Ints& v) { return std::ranges::is_sorted(v); })));
}

// Two totals, each spelt with a high and a low digit. With a base of 2, a low digit of 2 spells one in two ways.
Expr spelt_totals_differ(const Terms& x, int base) {
  return all_of({weighted_sum({x[0], x[2], x[4]}, {1, -base, -1}) == 0,
                 weighted_sum({x[1], x[3], x[5]}, {1, -base, -1}) == 1, x[2] != x[3] || distinct({x[4], x[5]})});
}

TEST(UnequalTotals, KeepTheSolutions) {
  for (const int base : {2, 3}) {
    const Space space{{Domain::range(0, 5), Domain::range(0, 5), {0, 1}, {0, 1}, {0, 1, 2}, {0, 1, 2}}};
    const auto holds = [&](const Ints& v) {
      return v[0] == base * v[2] + v[4] && v[1] == base * v[3] + v[5] + 1 && (v[2] != v[3] || v[4] != v[5]);
    };
    expect_solutions(
        {space, [&](Model& model, const Terms& x) { model.require(spelt_totals_differ(x, base)); }, holds});
  }
}

std::vector<Edge> grid_edges(int rows, int columns) {
  std::vector<Edge> edges;
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (cell % columns > 0) edges.push_back({cell - 1, cell});
    if (cell >= columns) edges.push_back({cell - columns, cell});
  }
  return edges;
}

// By flood fill.
bool in_one_piece(const Ints& labels, int label, const std::vector<Edge>& edges) {
  const auto first = std::ranges::find(labels, label);
  std::set<int> reached{static_cast<int>(first - labels.begin())};
  for (std::size_t round = 0; round < labels.size(); ++round) {
    for (const Edge& edge : edges) {
      const bool is_within = labels[edge.from] == label && labels[edge.to] == label;
      if (is_within && (reached.contains(edge.from) || reached.contains(edge.to))) reached.insert({edge.from, edge.to});
    }
  }
  return std::ssize(reached) == std::ranges::count(labels, label);
}

Expr in_one_piece(const Terms& labels, int label, const std::vector<Edge>& edges) {
  return components(each(labels, [&](Term x) { return x == label; }), edges) == 1;
}

TEST(Planarity, KeepsTheSolutions) {
  for_seeds(6, [](Dice& dice) {
    std::vector<Edge> edges = grid_edges(3, 3);
    for (int extra = dice.roll(0, 5); extra > 0; --extra) edges.push_back({dice.roll(0, 8), dice.roll(0, 8)});
    if (dice.one_in(2)) edges.erase(edges.begin() + dice.roll(0, 11));
    const auto both = [&](const auto& labels) {
      return in_one_piece(labels, 0, edges) && in_one_piece(labels, 1, edges);
    };
    expect_solutions({{Domainlist(9, {0, 1})}, [&](Model& model, const Terms& x) { model.require(both(x)); }, both});
  });
  const std::vector<Edge> edges = grid_edges(2, 3);
  const auto both = [&](const auto& labels) {
    return in_one_piece(labels, 1, edges) && in_one_piece(labels, 2, edges);
  };
  expect_statement({Domainlist(6, {0, 1, 2})}, both, both);
}

TEST(Planarity, RulesOutACheckerboardAndACrossing) {
  Model model;
  const Terms x = each(Ints(9), [&](int) { return model.variable({1, 2, 3}); });
  model.require(in_one_piece(x, 1, grid_edges(3, 3)) && in_one_piece(x, 2, grid_edges(3, 3)));
  const Presolved presolved(model);
  const auto colourings = find_colourings(nodes_under(model, presolved.statements()), presolved.domains());
  const Expr lemmas = all_of(colours_do_not_cross(colourings.at(0)));
  EXPECT_TRUE(Evaluator(model, {1, 1, 3, 2, 1, 3, 2, 2, 2}).holds(lemmas));
  EXPECT_FALSE(Evaluator(model, {1, 2, 3, 2, 1, 3, 3, 3, 3}).holds(lemmas));
  EXPECT_FALSE(Evaluator(model, {3, 1, 3, 2, 3, 2, 3, 1, 3}).holds(lemmas));
}

// Labels 1 to 3 on a grid of 2 by `columns`, each on so many cells, in one piece. The rest have label 0.
class Regions {
 public:
  Regions(int columns, Ints sizes) : cells_(2 * columns), sizes_(std::move(sizes)), edges_(grid_edges(2, columns)) {}

  Domainlist labels() const { return Domainlist(cells_, Domain::range(total_of(sizes_) == cells_ ? 1 : 0, 3)); }

  Expr statement(const Terms& x) const {
    const Terms labels(x.begin(), x.begin() + cells_);
    return all_of(each(Domain{1, 2, 3}, [&](int name) {
      return in_one_piece(labels, name, edges_) && count(labels, name) == sizes_[name - 1];
    }));
  }

  bool hold(const Ints& v) const {
    const Ints labels(v.begin(), v.begin() + cells_);
    return std::ranges::all_of(Domain{1, 2, 3}, [&](int name) {
      return std::ranges::count(labels, name) == sizes_[name - 1] && in_one_piece(labels, name, edges_);
    });
  }

  // With further variables, and a statement about all of them. Returns the kinds of node that are left to encode.
  std::multiset<Op> expect_with(const Domainlist& more, const Builder& build, const Predicate& holds) const {
    Space space{labels()};
    space.domains.insert(space.domains.end(), more.begin(), more.end());
    const auto require = [&](Model& model, const Terms& x) { model.require(statement(x) && build(x)); };
    expect_solutions({space, require, [&](const Ints& v) { return hold(v) && holds(v); }});

    Model model;
    require(model, each(space.domains, [&](const Domain& domain) { return model.variable(domain); }));
    Presolved presolved(model);
    presolved.strengthen();
    const auto ops = each(nodes_under(model, presolved.statements()), [](const Node* node) { return node->op; });
    return {ops.begin(), ops.end()};
  }

 private:
  int cells_;
  Ints sizes_;
  std::vector<Edge> edges_;
};

TEST(Partition, HasOneGraphForAllTheLabels) {
  for (const Ints& sizes : {Ints{2, 2, 2}, Ints{1, 2, 3}, Ints{2, 1, 2}}) {
    const auto ops = Regions(3, sizes).expect_with(
        {}, [](auto&) { return true; }, [](auto&) { return true; });
    EXPECT_EQ(ops.count(Op::components), 1);
  }
  Regions(4, {2, 3, 3})
      .expect_with(
          {}, [](auto&) { return true; }, [](auto&) { return true; });
}

TEST(Partition, KeepsWhatIsSaidOfTheLabels) {
  for (const Regions& regions : {Regions(3, {2, 2, 2}), Regions(3, {2, 1, 2})}) {
    const auto arithmetic = [](const auto& x) { return x[0] + x[4] == x[2] + 1 || (x[1] == x[5] && x[3] != x[0]); };
    regions.expect_with({}, arithmetic, arithmetic);
    const auto named = [](const auto& x) { return (x[6] == x[0] && x[6] != x[4]) || (x[6] == x[5] && x[6] == x[2]); };
    regions.expect_with({{0, 1, 2, 3}}, named, named);
    const auto apart = [](int a, int b) { return a == b || a == 0 || b == 0; };
    regions.expect_with(
        {}, [&](const Terms& x) { return relation(x[0], x[1], apart) && relation(x[2], x[3], std::less()); },
        [&](const Ints& v) { return apart(v[0], v[1]) && v[2] < v[3]; });
  }
}

TEST(Partition, StatesPairsOfLabelAndValueByRegion) {
  const auto code = [](int label, int value) { return 2 * label + value; };
  const auto ops =
      Regions(3, {2, 2, 2})
          .expect_with(
              Domainlist(3, {0, 1}),
              [&](const Terms& x) {
                return distinct(each(Ints{0, 1, 2}, [&](int i) { return tabulate(x[i], x[6 + i], code); }));
              },
              [&](const Ints& v) {
                return no_repeats(each(Ints{0, 1, 2}, [&](int i) { return code(v[i], v[6 + i]); }));
              });
  EXPECT_EQ(ops.count(Op::table), 0);
}

// Machines on the words (label, label, label, value) and (unknown, label, label, label).
TEST(Partition, HidesTheNamesFromAutomata) {
  const std::vector<Predicate> rules{
      [](const Ints& v) { return (v[0] == v[1]) + (v[1] == v[2]) == v[3]; },
      [](const Ints& v) { return (v[0] == v[1]) + (v[0] == v[2]) == v[3]; },
      [](const Ints& v) { return v[0] != v[1] || v[0] == 0 || v[3] == 1; },
      [](const Ints& v) { return (v[0] == v[1]) + (v[0] == v[2]) + (v[0] == v[3]) == 2; },
      [](const Ints& v) { return v[0] + v[3] > v[2]; }};
  for (const Regions& regions : {Regions(3, {2, 2, 2}), Regions(3, {2, 1, 2})}) {
    for (const Predicate& rule : rules) {
      // All that matters of a prefix is which endings it can have, which makes the machine minimal.
      const auto endings = [&](const Ints& prefix) {
        Space rest{Domainlist(4, Domain::range(0, 3))};
        for (std::size_t i = 0; i < prefix.size(); ++i) rest.domains[i] = {prefix[i]};
        return each(rest.points(), [&](const Ints& word) { return rule(word) ? 1 : 0; });
      };
      const auto accept = [&](const Ints& word) { return word.size() == 4 && rule(word); };
      for (const Ints& places : {Ints{0, 1, 4, 6}, Ints{6, 1, 2, 5}}) {
        regions.expect_with(
            {{0, 1, 2}}, [&](const Terms& x) { return machine_for(pick(x, places), endings, accept); },
            [&](const Ints& v) { return rule(pick(v, places)); });
      }
    }
  }
}

TEST(Houses, ManyThatOverlapCostNoMoreEach) {
  const auto clauses_a_house = [](int houses) {
    Model model;
    Dice dice(1);
    const Terms x = each(Ints(81), [&](int) { return model.variable(Domain::range(1, 9)); });
    for (int i = 0; i < houses; ++i)
      model.require(distinct(each(Domain::range(0, 8), [&](int digit) { return x[9 * digit + dice.roll(0, 8)]; })));
    return encode(model).size() / houses;
  };
  EXPECT_LT(clauses_a_house(400), 2 * clauses_a_house(100));
}

TEST(Houses, ThatOverlapKeepTheSolutions) {
  for_seeds(3, [](Dice& dice) {
    // A box of two rows, and the rest of each row.
    Space space{Domainlist(12, Domain::range(1, 6)), {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 6, 7, 8}, {3, 4, 5, 9, 10, 11}}};
    for (const int cell : {0, 3, 4, 6, 9}) space.domains[cell] = dice.domain(1, 6, 2);
    expect_solutions({space, [](Model&, const Terms&) {}, [](const Ints&) { return true; }});
  });
}

}  // namespace
}  // namespace satoku
