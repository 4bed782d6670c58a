// Constraints over whole lists against brute force.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>

#include "encodings/model/automaton.hpp"
#include "encodings/model/diagram.hpp"
#include "harness.hpp"

namespace satoku {
namespace {

Space all_different(const Domainlist& domains) {
  return {domains, {Domain::range(0, static_cast<int>(domains.size()) - 1).values()}};
}

TEST(Element, IndicesOutOfRangeAndItemsOfEveryKind) {
  for_seeds(12, [](Dice& dice) {
    const int first = dice.roll(-1, 1);
    Space space{dice.domains(3, -2, 3, 3)};
    space.domains[0] = dice.domain(-2, 6, 7);
    expect_term(
        space,
        [&](const Terms& x) {
          return element(x[0], {x[1], 2, x[0], x[1] + x[2], x[1]}, first);
        },
        [&](const Ints& v) {
          const int at = v[0] - first;
          return at < 0 || at > 4 ? 0 : Ints{v[1], 2, v[0], v[1] + v[2], v[1]}[at];
        });
  });
}

TEST(Element, ConstantItemsOrIndex) {
  expect_term(
      {{Domain::range(0, 4), {-1, 5}}},
      [](const Terms& x) {
        return element(x[0], {7, -2, 7}) + element(2, x) + element(3, x) + element(x[0], {});
      },
      [](const Ints& v) {
        return Ints{0, 7, -2, 7, 0}[v[0]] + v[1];
      });
}

TEST(Element, IfThenElse) {
  for_seeds(8, [](Dice& dice) {
    expect_term(
        {dice.domains(3, -2, 2, 4)}, [](const Terms& x) { return if_then_else(x[0] != x[1], x[2], x[0] + 1); },
        [](const Ints& v) { return v[0] != v[1] ? v[2] : v[0] + 1; });
  });
}

TEST(Distinct, RandomDomains) {
  for_seeds(20, [](Dice& dice) {
    const int size = dice.roll(1, 4);
    expect_statement({dice.domains(size, -1, dice.roll(1, 3), 4)}, distinct, no_repeats);
  });
}

TEST(Distinct, ConstantsSumsAndRepeats) {
  const Space space{Domainlist(2, Domain::range(0, 3))};
  expect_statement(
      space,
      [](const Terms& x) {
        return distinct({x[0], 2, x[1], x[0] + x[1]});
      },
      [](const Ints& v) {
        return no_repeats({v[0], 2, v[1], v[0] + v[1]});
      });
  expect_statement(
      space,
      [](const Terms& x) {
        return distinct({x[0], x[1], x[0]});
      },
      [](const Ints&) { return false; });
  expect_statement({Domainlist(3, {1, 2})}, distinct, no_repeats);
}

// Past 16 takers of one value, at-most-one goes by groups. Each variable makes at most one of its nine terms 0.
TEST(Distinct, ManyTermsThatMayTakeOneValue) {
  const auto build = [](const Terms& x) {
    return distinct(each(Domain::range(0, 17),
                         [&](int i) { return tabulate(x[i % 2], [&](int a) { return a == i / 2 ? 0 : i + 1; }); }));
  };
  expect_statement({Domainlist(2, Domain::range(0, 9))}, build, [](const Ints& v) { return v[0] == 9 || v[1] == 9; });
}

// Presolve keeps the values in one word where they fit.
TEST(Distinct, ValuesAboutAWordApart) {
  for (const int high : {62, 63, 64}) expect_statement({{{-1, high}, {-1, high}, {0, high}}}, distinct, no_repeats);
}

TEST(DistinctSums, OverlappingGroupsAndWeights) {
  for_seeds(10, [](Dice& dice) {
    const Ints w = dice.one_in(2) ? Ints(5, dice.roll(-2, 2)) : dice.rolls(5, 1, 2);
    expect_term(
        {dice.domains(5, -1, 4, 3), {{0, 1, 2}, {2, 3, 4}}}, [&](const Terms& x) { return weighted_sum(x, w); },
        [&](const Ints& v) { return w[0] * v[0] + w[1] * v[1] + w[2] * v[2] + w[3] * v[3] + w[4] * v[4]; });
  });
}

TEST(DistinctSums, OneGroupAgainstAnother) {
  for_seeds(6, [](Dice& dice) {
    const int weight = dice.roll(1, 2);
    expect_term(
        {dice.domains(4, 1, 4, 4), {{0, 1}, {2, 3}}},
        [&](const Terms& x) {
          return maximum({x[0] + x[1] - weight * (x[2] + x[3]), -9});
        },
        [&](const Ints& v) { return std::max(v[0] + v[1] - weight * (v[2] + v[3]), -9); });
  });
}

// The first three variables are a house, and the cage has values that the house has not.
TEST(DistinctSums, ACageSticksOutOfAHouse) {
  const Space space{{{1, 2, 3}, {1, 2, 3}, {1, 2, 3}, Domain::range(0, 5)}, {{0, 1, 2}, {0, 1, 3}}};
  expect_term(
      space, [](const Terms& x) { return x[0] + x[1] + x[3]; }, [](const Ints& v) { return v[0] + v[1] + v[3]; });
}

TEST(DistinctSums, ASumBesideOtherDistinctTermsIsNoCage) {
  for (const Ints& different : {Ints{0, 1}, Ints{1, 2, 3}, Ints{0, 1, 2, 3}}) {
    expect_statement(
        {Domainlist(4, Domain::range(1, 4))},
        [&](const Terms& x) { return distinct(pick(x, different)) && x[0] + x[1] + x[2] == 7; },
        [&](const Ints& v) { return no_repeats(pick(v, different)) && v[0] + v[1] + v[2] == 7; });
  }
}

TEST(DistinctSums, TwoSumsShareAGroup) {
  for_seeds(12, [](Dice& dice) {
    const Ints k = dice.rolls(2, 6, 10);
    expect_statement(
        {dice.domains(4, 1, 5, 4), {{0, 1}}},
        [&](const Terms& x) { return x[0] + x[1] + x[2] == k[0] && 2 * (x[0] + x[1]) - x[3] >= k[1]; },
        [&](const Ints& v) { return v[0] + v[1] + v[2] == k[0] && 2 * (v[0] + v[1]) - v[3] >= k[1]; });
  });
}

TEST(DistinctSums, Cages) {
  for_seeds(20, [](Dice& dice) {
    const Domain totals = dice.domain(3, 11, 3);
    expect_statement(
        {dice.domains(dice.roll(2, 3), -1, 6, 5)},
        [&](const Terms& x) { return distinct(x) && member(sum(x), totals); },
        [&](const Ints& v) { return no_repeats(v) && totals.contains(total_of(v)); });
  });
}

TEST(DistinctSums, TooManyDigitSets) {
  const Domainlist many_sets{{1, 2, 3, 4}, {4, 5, 6, 7}, {7, 8, 9, 10}, {1, 11, 12, 13}};  // 715 sets of four
  const Domainlist many_values{Domain::range(1, 32), {1, 2}, {2, 3}};
  for (const Domainlist& domains : {many_sets, many_values}) {
    expect_statement(
        all_different(domains), [](const Terms& x) { return sum(x) == 27; },
        [](const Ints& v) { return total_of(v) == 27; });
    expect_solutions({all_different(domains), [](Model& model, const Terms& x) { model.require(2 * sum(x) == 54); },
                      [](const Ints& v) { return total_of(v) == 27; }});
    expect_statement(
        {domains}, [](const Terms& x) { return distinct(x) && sum(x) == 27; },
        [](const Ints& v) { return no_repeats(v) && total_of(v) == 27; });
  }
}

int orbit_length(const Ints& images, int start) {
  std::set<int> visited;
  int point = start;
  while (point >= 1 && point <= std::ssize(images) && visited.insert(point).second) point = images[point - 1];
  return point == start ? static_cast<int>(visited.size()) : 0;
}

void expect_cycle_order(const Space& space, int start) {
  expect_term(
      space, [&](const Terms& x) { return cycle_order(x, start); },
      [&](const Ints& v) { return orbit_length(v, start); });
}

TEST(CycleOrder, AnyMap) {
  for_seeds(14, [](Dice& dice) {
    const int points = dice.roll(1, 4);
    const int start = dice.roll(1, points);
    expect_cycle_order({dice.domains(points, 0, points + 1, 4)}, start);
  });
  expect_cycle_order({{{1, 2}, {1, 2}}}, 0);
  expect_cycle_order({{{1, 2}, {1, 2}}}, 3);
  expect_cycle_order(all_different(Domainlist(3, Domain::range(1, 4))), 2);
  expect_term(
      {Domainlist(2, Domain::range(1, 4))},
      [](const Terms& x) {
        return cycle_order({x[0], 3, x[1], x[0]}, 2);
      },
      [](const Ints& v) {
        return orbit_length({v[0], 3, v[1], v[0]}, 2);
      });
}

TEST(CycleOrder, SmallPermutations) {
  for (int points = 1; points <= 5; ++points) {
    expect_cycle_order(all_different(Domainlist(points, Domain::range(1, points))), (points + 1) / 2);
  }
}

TEST(CycleOrder, DistinctImagesThatMissAPoint) {
  for (const int low : {0, 2}) expect_cycle_order(all_different(Domainlist(3, Domain::range(low, low + 2))), 2);
}

// Each way to write `total` as a sum of parts of up to `largest`.
std::vector<Ints> partitions_of(int total, int largest) {
  if (total == 0) return {Ints{}};
  std::vector<Ints> found;
  for (int part = 1; part <= std::min(total, largest); ++part) {
    for (Ints& rest : partitions_of(total - part, part)) {
      rest.push_back(part);
      found.push_back(std::move(rest));
    }
  }
  return found;
}

// The images of a random permutation with cycles of these lengths, and then the order of each point.
Ints permutation_with_orders(const Ints& lengths, Dice& dice) {
  const int points = total_of(lengths);
  const Ints names = dice.permutation(points);
  Ints values(2 * names.size());
  int first = 0;
  for (const int length : lengths) {
    for (int i = 0; i < length; ++i) {
      values[names[first + i]] = names[first + (i + 1) % length] + 1;
      values[points + names[first + i]] = length;
    }
    first += length;
  }
  return values;
}

// The implied clauses are about cycle types, and most types need more points than can be listed.
TEST(CycleOrder, EveryCycleTypeOfAFullRow) {
  Dice dice(1);
  for (const int points : {8, 9}) {
    Space space = all_different(Domainlist(points, Domain::range(1, points)));
    space.domains.resize(2 * space.domains.size(), Domain::range(1, points));
    const auto require = [&](Model& model, const Terms& x) {
      const Terms images(x.begin(), x.begin() + points);
      for (int i = 0; i < points; ++i) model.require(cycle_order(images, i + 1) == x[points + i]);
    };
    const auto holds = [&](const Ints& v) {
      const Ints images(v.begin(), v.begin() + points);
      return each(space.domains[0], [&](int start) { return orbit_length(images, start); }) ==
             Ints(v.begin() + points, v.end());
    };
    std::vector<Ints> tried;
    for (const Ints& lengths : partitions_of(points, points)) {
      tried.push_back(permutation_with_orders(lengths, dice));
      tried.push_back(permutation_with_orders(lengths, dice));
      std::swap(tried.back()[0], tried.back()[1]);  // which splits a cycle or joins two
    }
    expect_at_points({space, require, holds}, tried);
  }
}

TEST(CycleOrder, PermutationsWithGivens) {
  for_seeds(12, [](Dice& dice) {
    Domainlist domains = each(dice.permutation(6), [&](int image) { return dice.domain(1, 6, 3) | Domain{image + 1}; });
    expect_cycle_order(all_different(domains), dice.roll(1, 6));
  });
}

TEST(CycleOrder, SeveralPointsOfEveryPermutationOfSix) {
  const auto require = [](Model& model, const Terms& x) {
    for (int point = 1; point <= 6; ++point) model.require(cycle_order(x, point) >= 1);
    model.require(member(cycle_order(x, 1) + cycle_order(x, 4) + cycle_order(x, 6), {3, 5, 7, 9, 11, 12, 18}));
  };
  expect_solutions({all_different(Domainlist(6, Domain::range(1, 6))), require, [](const Ints& v) {
                      return Domain{3, 5, 7, 9, 11, 12, 18}.contains(orbit_length(v, 1) + orbit_length(v, 4) +
                                                                     orbit_length(v, 6));
                    }});
}

bool has_accepting_run(const std::vector<Automaton::State>& states, int state, const Ints& word, std::size_t at) {
  if (at == word.size()) return states[state].accepting;
  return std::ranges::any_of(states[state].transitions, [&](const Automaton::Transition& move) {
    return move.symbol == word[at] && has_accepting_run(states, move.target, word, at + 1);
  });
}

TEST(Regular, NondeterministicAutomata) {
  for_seeds(40, [](Dice& dice) {
    std::vector<Automaton::State> states(4);
    for (Automaton::State& state : states) {
      state.initial = dice.one_in(2);
      state.accepting = dice.one_in(2);
      for (int moves = dice.roll(1, 6); moves > 0; --moves)
        state.transitions.push_back({dice.roll(-1, 1), dice.roll(0, 3)});
    }
    const Ints word = dice.rolls(dice.roll(0, 5), 0, 3);  // may read a variable twice
    expect_statement(
        {dice.domains(4, -1, 2, 3)},
        [&](const Terms& x) { return accepts(std::make_shared<const Automaton>(states), pick(x, word)); },
        [&](const Ints& v) {
          return std::ranges::any_of(Ints{0, 1, 2, 3}, [&](int start) {
            return states[start].initial && has_accepting_run(states, start, pick(v, word), 0);
          });
        });
  });
}

// The machine guesses a 1, skips `gap` symbols, and then allows no 1.
TEST(Regular, AnAutomatonWhoseComplementIsLarge) {
  constexpr int gap = 14;
  std::vector<Automaton::State> states(gap + 2);
  states.front() = {.transitions = {{0, 0}, {1, 0}, {2, 0}, {1, 1}}, .initial = true};
  for (int i = 1; i <= gap; ++i) states[i].transitions = {{0, i + 1}, {1, i + 1}, {2, i + 1}};
  states.back() = {.transitions = {{0, gap + 1}, {2, gap + 1}}, .accepting = true};
  const auto machine = std::make_shared<const Automaton>(states);
  ASSERT_EQ(complement(*machine, {0, 1, 2}, 20, {}), nullptr);
  for_seeds(2, [&](Dice& dice) {
    const Ints word = dice.rolls(20, 0, 2);
    expect_statement(
        {Domainlist(3, {0, 1, 2})}, [&](const Terms& x) { return accepts(machine, pick(x, word)); },
        [&](const Ints& v) { return has_accepting_run(states, 0, pick(v, word), 0); });
  });
}

TEST(Regular, ExploredMachine) {
  const auto add = [](Automaton::Memory memory, int symbol) -> std::optional<Automaton::Memory> {
    if (symbol == memory[1]) return std::nullopt;
    return Automaton::Memory{memory[0] + symbol, symbol};
  };
  const auto machine =
      Automaton::explore({0, 0}, {1, 2, 3}, 5, add, [](const Ints& memory) { return memory[0] % 3 == 0; });
  expect_statement(
      {Domainlist(4, {1, 2, 3})},
      [&](const Terms& x) {
        return accepts(machine, {x[0], x[1], 2, x[2], x[3]});
      },
      [](const Ints& v) { return v[0] != v[1] && v[1] != 2 && v[2] != 2 && v[2] != v[3] && total_of(v) % 3 == 1; });
}

TEST(Regular, AMachineIsExploredToTheEndOfTheWord) {
  const auto add = [](const Ints& memory, int symbol) { return std::optional(Ints{memory[0] + symbol}); };
  for (int length = 0; length <= 25; ++length) {
    const auto machine = Automaton::explore({0}, {0, 1}, length, add, [&](const Ints& n) { return n[0] == length; });
    EXPECT_TRUE(machine->accepts(Ints(length, 1))) << length;
  }
}

// Each vertex takes the lowest label among its neighbours until nothing changes. An edge is {from, to, condition}.
int components_by_labels(const Ints& vertices, const std::vector<Ints>& edges, const Ints& conditions) {
  Ints label = Domain::range(0, static_cast<int>(vertices.size()) - 1).values();
  for (std::size_t round = 0; round < vertices.size(); ++round) {
    for (const Ints& edge : edges) {
      if (vertices[edge[0]] == 0 || vertices[edge[1]] == 0 || conditions[edge[2]] == 0) continue;
      label[edge[0]] = label[edge[1]] = std::min(label[edge[0]], label[edge[1]]);
    }
  }
  int roots = 0;
  for (int vertex = 0; vertex < std::ssize(vertices); ++vertex) roots += label[vertex] == vertex ? vertices[vertex] : 0;
  return roots;
}

TEST(Components, GraphsWithConditionalEdgesAndLoops) {
  for_seeds(20, [](Dice& dice) {
    // Conditions 0 to 4 are variables, 5 is false, and the rest are true.
    const Ints vertices = dice.rolls(dice.roll(1, 6), 0, 6);
    const int last = static_cast<int>(vertices.size()) - 1;
    std::vector<Ints> edges(dice.roll(0, 10));
    for (Ints& edge : edges) edge = {dice.roll(0, last), dice.roll(0, last), dice.roll(0, 8)};
    const auto build = [&](const Terms& x) {
      const auto condition = [&](int i) { return i < 5 ? x[i] == 1 : Expr(i > 5); };
      return components(each(vertices, condition), each(edges, [&](const Ints& e) {
                          return Edge{e[0], e[1], condition(e[2])};
                        }));
    };
    expect_term({Domainlist(5, {0, 1})}, build, [&](Ints v) {
      v.insert(v.end(), {0, 1, 1, 1});
      return components_by_labels(pick(v, vertices), edges, v);
    });
  });
}

}  // namespace
}  // namespace satoku
