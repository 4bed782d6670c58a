// What each header of translate/ claims as its strength, confirmed by unit propagation on random partial assignments.
#include <gtest/gtest.h>

#include <algorithm>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encode.hpp"
#include "encodings/model/diagram.hpp"
#include "encodings/translate/acyclic.hpp"
#include "encodings/translate/comparison.hpp"
#include "encodings/translate/components.hpp"
#include "encodings/translate/cycle_partition.hpp"
#include "encodings/translate/cycle_walk.hpp"
#include "encodings/translate/digit_sets.hpp"
#include "encodings/translate/distinct.hpp"
#include "encodings/translate/element.hpp"
#include "encodings/translate/first_true.hpp"
#include "encodings/translate/maximum.hpp"
#include "encodings/translate/nogoods.hpp"
#include "encodings/translate/reach.hpp"
#include "encodings/translate/regular.hpp"
#include "encodings/translate/table.hpp"
#include "encodings/translate/totalizer.hpp"
#include "harness.hpp"

namespace satoku {
namespace {

// The literals that unit propagation makes true, by index; nothing on a conflict.
std::optional<std::vector<bool>> propagate_units(const Cnf& cnf) {
  std::vector<bool> is_true(2 * static_cast<std::size_t>(cnf.variables() + 1));
  is_true[always.index()] = true;
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < cnf.size(); ++i) {
      int open = 0;
      Lit last;
      for (const Lit lit : cnf[i]) {
        if (is_true[(~lit).index()]) continue;
        ++open;
        last = lit;
      }
      if (open == 0) return std::nullopt;
      if (open == 1 && !is_true[last.index()]) is_true[last.index()] = changed = true;
    }
  }
  return is_true;
}

// An encoding over the integers `xs`.
struct Gadget {
  Cnf formula;
  Clauses cnf{formula};
  Integers xs;
  Lit guard = cnf.fresh();  // true when propagating

  explicit Gadget(const Domainlist& domains)
      : xs(each(domains, [&](const Domain& d) { return new_one_hot(cnf, d); })) {}

  Domainlist domains() const {
    return each(xs, [](const IntegerPtr& x) { return x->domain(); });
  }

  // What unit propagation leaves of each integer once it is confined to `given`; all empty on a conflict.
  Domainlist propagated(const Domainlist& given, bool by_bounds = false) {
    for (std::size_t i = 0; i < xs.size(); ++i) {
      for (const int v : xs[i]->domain()) {
        const Lit is = xs[i]->is(v);
        if (!by_bounds && !given[i].contains(v)) formula.add(Lits{~is});
      }
      if (!by_bounds) continue;
      formula.add(Lits{xs[i]->at_least(given[i].min())});
      formula.add(Lits{xs[i]->at_most(given[i].max())});
    }
    cnf.add({guard});
    const auto is_true = propagate_units(formula);
    return each(xs, [&](const IntegerPtr& x) {
      return x->domain().where([&](int v) { return is_true && !(*is_true)[(~x->is(v)).index()]; });
    });
  }
};

Domain some_of(Dice& dice, const Domain& domain, int most_values) {
  const Ints ranks = dice.rolls(most_values, 0, static_cast<int>(domain.size()) - 1);
  return Domain(pick(domain.values(), ranks));
}

Domainlist some_of_each(Dice& dice, const Gadget& gadget) {
  return each(gadget.domains(), [&](const Domain& domain) { return some_of(dice, domain, dice.roll(1, 6)); });
}

std::vector<Ints> listed(const Domainlist& domains) {
  return each(domains, [](const Domain& d) { return d.values(); });
}

Domainlist supported(const Domainlist& given, const Predicate& holds) {
  Domainlist used(given.size());
  for (const Ints& point : Space{given}.points()) {
    if (!holds(point)) continue;
    for (std::size_t i = 0; i < point.size(); ++i) used[i] = used[i] | Domain{point[i]};
  }
  return used;
}

void expect_domain_consistent(Gadget& gadget, const Domainlist& given, const Predicate& holds) {
  EXPECT_EQ(listed(gadget.propagated(given)), listed(supported(given, holds)));
}

// Requires domains without holes.
void expect_bounds_consistent(Dice& dice, Gadget& gadget, const Predicate& holds) {
  const auto hull = [](const Domain& d) { return d.empty() ? d : Domain::range(d.min(), d.max()); };
  const Domainlist given = each(some_of_each(dice, gadget), hull);
  EXPECT_EQ(listed(each(gadget.propagated(given, true), hull)), listed(each(supported(given, holds), hull)));
}

TEST(Strength, ComparisonsAndRelationsAreDomainConsistent) {
  for_seeds(400, [](Dice& dice) {
    Gadget g(dice.domains(2, 0, 5, 7));
    const int k = dice.roll(-1, 1);
    const int which = dice.roll(0, 3);
    const Ints table = dice.rolls(36, 0, dice.roll(1, 4));
    const auto holds = [&](int a, int b) -> bool {
      return std::vector<bool>{a + k == b, a + k != b, a + k <= b, table[6 * a + b] != 0}[which];
    };
    if (which == 3) {
      encode_relation(g.cnf, g.guard, *g.xs[0], *g.xs[1], holds);
    } else {
      std::vector{encode_equal, encode_not_equal, encode_less_equal}[which](g.cnf, g.guard, *g.xs[0], k, *g.xs[1]);
    }
    expect_domain_consistent(g, some_of_each(dice, g), [&](const Ints& v) { return holds(v[0], v[1]); });
  });
}

TEST(Strength, FunctionsAreDomainConsistentInOneArgument) {
  for_seeds(200, [](Dice& dice) {
    const Ints table = dice.rolls(36, 0, 3);
    Gadget one(dice.domains(1, 0, 7, 9));
    one.xs.push_back(encode_function(one.cnf, *one.xs[0], [&](int a) { return table[a]; }));
    expect_domain_consistent(one, some_of_each(dice, one), [&](const Ints& v) { return table[v[0]] == v[1]; });

    Gadget two(dice.domains(2, 0, 5, 7));
    two.xs.push_back(
        encode_function(two.cnf, *two.xs[0], *two.xs[1], {0, 1, 2, 3}, [&](int a, int b) { return table[6 * a + b]; }));
    Domainlist given = some_of_each(dice, two);
    Domain& known = given[dice.roll(0, 1)];
    known = some_of(dice, known, 1);
    expect_domain_consistent(two, given, [&](const Ints& v) { return table[6 * v[0] + v[1]] == v[2]; });
  });
}

TEST(Strength, SumsMaximaAndTheirEqualitiesAreBoundsConsistent) {
  for_seeds(150, [](Dice& dice) {
    Gadget added(Domainlist(4, Domain::range(-1, 2)));
    added.xs.push_back(encode_sum(added.cnf, each(added.xs, Addend::of)));
    expect_bounds_consistent(dice, added, [](const Ints& v) { return v[0] + v[1] + v[2] + v[3] == v[4]; });

    Gadget largest(Domainlist(4, Domain::range(-1, 3)));
    const IntegerPtr top = encode_maximum(largest.cnf, {largest.xs[0], largest.xs[1], largest.xs[2]});
    encode_equal(largest.cnf, always, *top, 1, *largest.xs[3]);
    expect_bounds_consistent(dice, largest, [](const Ints& v) { return std::max({v[0], v[1], v[2]}) + 1 == v[3]; });
  });
}

TEST(Strength, ASumKeepsToItsTotals) {
  for_seeds(60, [](Dice& dice) {
    Gadget g(Domainlist(dice.roll(1, 3), Domain::range(0, 3)));
    const Domain totals = dice.domain(0, 3, 2) | dice.domain(0, 9, 3);
    encode_sum(g.cnf, each(g.xs, Addend::of), totals);
    const Domainlist given = each(g.domains(), [&](const Domain& domain) { return some_of(dice, domain, 1); });
    expect_domain_consistent(g, given, [&](const Ints& v) { return totals.contains(total_of(v)); });
  });
}

TEST(Strength, DistinctFindsNakedAndHiddenSingles) {
  for_seeds(200, [](Dice& dice) {
    Gadget g(Domainlist(5, Domain::range(1, 5)));
    encode_distinct(g.cnf, g.guard, g.xs);
    const Domainlist left = g.propagated(some_of_each(dice, g));
    for (const Domain& domain : left) {
      for (const int v : domain) {
        const auto takers = std::ranges::count_if(left, [&](const Domain& other) { return other.contains(v); });
        EXPECT_EQ(domain.fixed(), takers == 1);
      }
    }
  });
}

TEST(Strength, DistinctFindsHiddenSinglesInAHallSet) {
  Gadget g({{1, 2, 3}, {1, 2, 3}, {1, 2, 3}, {4, 5, 6}});
  encode_distinct(g.cnf, g.guard, g.xs);
  EXPECT_EQ(g.propagated({{1, 2}, {1, 2}, {1, 2, 3}, {4, 5, 6}})[2].values(), Ints{3});
}

// Three different digits that make 8 include the 1.
TEST(Strength, ACageTellsItsHouseWhichDigitsItTakes) {
  Model model;
  const Terms x = each(Ints(6), [&](int) { return model.variable(Domain::range(1, 9)); });
  model.require(distinct(x) && x[0] + x[1] + x[2] == 8);
  const std::vector<bool> is_true = propagate_units(encode(model)).value_or(std::vector<bool>());
  for (const int outside : {3, 4, 5}) EXPECT_TRUE(is_true.at((~Numbering(model).literal(outside, 1)).index()));
}

TEST(Strength, Element) {
  for_seeds(400, [](Dice& dice) {
    Gadget g({{1, 2, 3}, dice.domain(0, 4, 5), dice.domain(0, 4, 5), dice.domain(0, 4, 5)});
    g.xs.push_back(encode_element(g.cnf, *g.xs[0], {g.xs[1], g.xs[2], g.xs[3]}, Domain::range(0, 4)));
    const Domainlist given = some_of_each(dice, g);
    if (given[0].fixed()) return expect_domain_consistent(g, given, [](const Ints& v) { return v[v[0]] == v[4]; });
    const Domainlist left = g.propagated(given);
    for (const int i : left[0]) EXPECT_TRUE(!left[i].fixed() || left[4].includes(left[i]));
    EXPECT_TRUE((left[1] | left[2] | left[3]).includes(left[4]));
  });
}

TEST(Strength, DigitSetsAreDomainConsistentOnPresenceAndTotal) {
  for_seeds(150, [](Dice& dice) {
    const Domain digits = Domain::range(1, 6);
    Gadget g(Domainlist(3, digits));
    const std::optional<DigitSets> sets = DigitSets::of(g.xs);
    if (!sets) FAIL() << "twenty sets are not too many";
    g.xs = each(presence(g.cnf, g.xs, digits), [&](Lit present) { return zero_or_one(g.cnf, present); });
    g.xs.push_back(sets->encode_total(g.cnf, sets->totals()));
    expect_domain_consistent(g, some_of_each(dice, g), [](const Ints& v) {
      return total_of(v) - v[6] == 3 && v[0] + 2 * v[1] + 3 * v[2] + 4 * v[3] + 5 * v[4] + 6 * v[5] == v[6];
    });
  });
}

// One round of the rules that regular.hpp states, on the live states and symbols around one layer.
void apply_diagram_rules(const std::vector<Diagram::Moves>& layer, Domain& from, Domain& symbols, Domain& to) {
  const auto any_move = [&](const std::function<bool(int, int, int)>& test) {
    for (int state = 0; state < std::ssize(layer); ++state) {
      for (const auto [symbol, target] : layer[state]) {
        if (test(state, symbol, target)) return true;
      }
    }
    return false;
  };
  from = from.where([&](int q) {
    return any_move([&](int s, int, int t) { return s == q && to.contains(t); }) &&
           any_move([&](int s, int v, int) { return s == q && symbols.contains(v); });
  });
  to = to.where([&](int q) {
    return any_move([&](int s, int, int t) { return t == q && from.contains(s); }) &&
           any_move([&](int, int v, int t) { return t == q && symbols.contains(v); });
  });
  symbols =
      symbols.where([&](int a) { return any_move([&](int s, int v, int) { return v == a && from.contains(s); }); });
}

TEST(Strength, RegularPrunesAtLeastByItsStatedRules) {
  for_seeds(200, [](Dice& dice) {
    std::vector<Automaton::State> states(5);
    for (Automaton::State& state : states) {
      state.accepting = dice.one_in(2);
      for (int moves = 0; moves < 3; ++moves) state.transitions.push_back({dice.roll(0, 3), dice.roll(0, 4)});
    }
    states[0].initial = true;
    const Automaton automaton(states);
    Gadget g(Domainlist(4, Domain::range(0, 3)));
    encode_accepts(g.cnf, g.guard, automaton, g.xs);
    const Diagram diagram = unroll(automaton, g.domains(), {});
    Domainlist word = some_of_each(dice, g);
    const Domainlist left = g.propagated(word);
    Domainlist live =
        each(diagram.layers, [](const auto& layer) { return Domain::range(0, static_cast<int>(layer.size()) - 1); });
    for (int round = 0; round < 8; ++round) {
      for (std::size_t i = 0; i < word.size(); ++i)
        apply_diagram_rules(diagram.layers[i], live[i], word[i], live[i + 1]);
    }
    for (std::size_t i = 0; i < word.size(); ++i) EXPECT_TRUE(word[i].includes(left[i])) << "symbol " << i;
  });
}

TEST(Strength, NogoodsPruneTheLastOpenSymbol) {
  int encoded = 0;
  for_seeds(100, [&](Dice& dice) {
    std::vector<Automaton::State> states(4);
    for (Automaton::State& state : states) {
      state.accepting = !dice.one_in(3);
      for (const int symbol : dice.domain(0, 3, 6)) state.transitions.push_back({symbol, dice.roll(0, 3)});
    }
    states[0].initial = true;
    const Automaton automaton(states);
    Gadget g(Domainlist(3, Domain::range(0, 3)));
    if (!encode_nogoods(g.cnf, g.guard, automaton, g.xs)) return;
    ++encoded;
    Domainlist given = each(dice.rolls(3, 0, 3), [](int symbol) { return Domain{symbol}; });
    given[dice.roll(0, 2)] = Domain::range(0, 3);
    expect_domain_consistent(g, given, [&](const Ints& v) { return automaton.accepts(v); });
  });
  EXPECT_GE(encoded, 50);
}

TEST(Strength, ComponentsAreDecidedByTheirInputs) {
  for_seeds(100, [](Dice& dice) {
    Gadget g(Domainlist(14, {0, 1}));
    const Lits inputs = each_is(g.xs, 1);
    std::vector<Link> edges;
    for (int i = 6; i < 14; ++i) edges.push_back({i % 6, (i + dice.roll(1, 5)) % 6, inputs[i]});
    Domainlist given = each(dice.rolls(14, 0, 3), [](int roll) { return Domain{std::min(roll, 1)}; });
    given.push_back(Domain::range(0, 6));
    g.xs.push_back(Components(g.cnf, Lits(inputs.begin(), inputs.begin() + 6), edges).count(given.back()));
    EXPECT_TRUE(g.propagated(given).back().fixed());
  });
}

// Over 6 vertices, with one of the gadget's first integers for each.
std::vector<Link> random_links(Dice& dice, Gadget& g, int count) {
  std::vector<Link> links;
  links.reserve(count);
  for (int i = 0; i < count; ++i) links.push_back({i % 6, (i + dice.roll(1, 5)) % 6, g.xs[i]->is(1)});
  return links;
}

// The vertices at which a walk of exactly so many steps can end, as bits.
unsigned after_steps(unsigned starts, int steps, const std::vector<Link>& arcs, const Ints& present) {
  if (steps == 0) return starts;
  unsigned ends = 0;
  for (std::size_t i = 0; i < arcs.size(); ++i) ends |= (starts >> arcs[i].from & present[i]) << arcs[i].to;
  return after_steps(ends, steps - 1, arcs, present);
}

TEST(Strength, AcyclicIsDomainConsistent) {
  for_seeds(60, [](Dice& dice) {
    Gadget g(Domainlist(10, {0, 1}));
    const std::vector<Link> arcs = random_links(dice, g, 10);
    encode_acyclic(g.cnf, g.guard, 6, arcs);
    const Domainlist given = each(g.xs, [&](const IntegerPtr&) { return dice.one_in(2) ? Domain{1} : Domain{0, 1}; });
    expect_domain_consistent(g, given, [&](const Ints& v) { return after_steps(0b111111, 6, arcs, v) == 0; });
  });
}

TEST(Strength, FirstTrueIsDomainConsistent) {
  for_seeds(200, [](Dice& dice) {
    Gadget g(Domainlist(4, {0, 1}));
    g.xs.push_back(encode_first_true(g.cnf, each_is(g.xs, 1), {0, 1, 2, 3, 4}));
    expect_domain_consistent(g, some_of_each(dice, g), [](const Ints& v) {
      return std::find(v.begin(), v.end() - 1, 1) - v.begin() == v.back();
    });
  });
}

TEST(Strength, ReachJoinsAlongAnyWayAndCutsOffWhereNoShortOneIsLeft) {
  for_seeds(200, [](Dice& dice) {
    Gadget g(Domainlist(8, {0, 1}));
    std::vector<Link> arcs = random_links(dice, g, 8);
    Domainlist given = some_of_each(dice, g);
    const int largest = dice.roll(2, 5);
    Reach reach(g.cnf, Lits(6, always), arcs, std::vector<bool>(8), {{0, largest}});
    g.xs.push_back(zero_or_one(g.cnf, reach.joined(0, 3).value()));

    for (int i = 0; i < 8; ++i) arcs.push_back({arcs[i].to, arcs[i].from});
    const auto is_within = [&](int steps, int (Domain::*choice)() const) {
      Ints present;
      for (int i = 0; i < 16; ++i) present.push_back((given[i % 8].*choice)());
      unsigned seen = 0;
      for (; steps > 0; --steps) seen |= after_steps(1, steps, arcs, present);
      return (seen >> 3U & 1U) != 0;
    };
    given.push_back({0, 1});
    const Domain left = g.propagated(given).back();
    EXPECT_FALSE(is_within(5, &Domain::min) && left.contains(0));
    EXPECT_FALSE(!is_within(largest - 1, &Domain::max) && left.contains(1));
  });
}

TEST(Strength, AWalkIsDecidedByTheImagesAlongIt) {
  for_seeds(60, [](Dice& dice) {
    Gadget g(Domainlist(5, Domain::range(1, 6)));
    g.xs.push_back(encode_cycle_walk(g.cnf, g.xs, 2));
    Domainlist given = g.domains();
    for (int point = 2; point <= 5 && !given[point - 1].fixed(); point = given[point - 1].min()) {
      given[point - 1] = {dice.roll(1, 6)};
    }
    EXPECT_TRUE(g.propagated(given).back().fixed());
  });
}

TEST(Strength, APathBoundsTheOrdersOfItsPoints) {
  for_seeds(40, [](Dice& dice) {
    Gadget g(Domainlist(6, Domain::range(1, 6)));
    encode_distinct(g.cnf, g.guard, g.xs);
    for (const IntegerPtr& order : encode_cycle_partition(g.cnf, g.xs)) g.xs.push_back(order);
    Ints path = dice.permutation(6);
    path.resize(dice.roll(2, 6));
    Domainlist given = g.domains();
    for (std::size_t i = 1; i < path.size(); ++i) given[path[i - 1]] = {path[i] + 1};
    const Domainlist left = g.propagated(given);
    for (const int point : path) {
      ASSERT_FALSE(left[6 + point].empty());
      EXPECT_GE(left[6 + point].min(), std::ssize(path));
    }
  });
}

}  // namespace
}  // namespace satoku
