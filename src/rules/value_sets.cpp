// Rules about which values a group of cells holds, wherever they lie in it.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Domain values_on_offer(const Terms& values) {
  Domain all;
  for (const Term value : values) all = all | value.domain();
  return all;
}

// Each value that is present adds its `weights` to some tallies, which must end at `goal`. An automaton over the
// presences rules out every value that is in no such set, which sums of them would not.
Expr set_tallies(const Terms& values, const std::function<std::vector<int>(int)>& weights,
                 const std::vector<int>& goal) {
  const Domain offered = values_on_offer(values);
  // The memory is the tallies and then the number of values read. The first tally never falls.
  const auto step = [&](Automaton::Memory memory, int present) -> std::optional<Automaton::Memory> {
    const auto read = static_cast<std::size_t>(memory.back()++);
    if (read >= offered.size()) return std::nullopt;
    const std::vector<int> added = weights(offered[read]);
    for (std::size_t i = 0; i < goal.size(); ++i) memory[i] += present * added[i];
    if (memory.front() > goal.front()) return std::nullopt;
    return memory;
  };
  const auto at_goal = [&](const Automaton::Memory& memory) {
    return std::equal(goal.begin(), goal.end(), memory.begin());
  };
  return accepts(Automaton::explore(Automaton::Memory(goal.size() + 1), {0, 1}, offered.size(), step, at_goal),
                 each(offered, [&](int value) { return contains(values, value).term(); }));
}

// For each total, the statement that one or more different values make it.
std::map<int, Expr> subset_sums(const Terms& values) {
  std::map<int, Expr> made;
  for (const int value : values_on_offer(values)) {
    const Expr present = contains(values, value);
    const std::map<int, Expr> before = made;
    const auto add_way = [&](int total, Expr way) { made[total] = made[total] || way; };
    add_way(value, present);
    for (const auto& [total, way] : before) add_way(checked_value(std::int64_t{total} + value), way && present);
  }
  return made;
}

Expr some_make_the_total(const Call& call) {
  const Total total = call.total(0);
  return any_of(
      each(subset_sums(call.values()), [&](const auto& made) { return total.matches(made.first) && made.second; }));
}

Expr rellik_cage(const Call& call) { return distinct(call.values()) && !some_make_the_total(call); }

std::string rellik_finding(const Call& call, const Evaluator& grid) {
  if (!grid.holds(distinct(call.values()))) return repeated_values(call.plural(), call.values(), grid);
  return fmt::format("{}: some of them sum to {}", listed(call.plural(), call.values(), grid),
                     call.total(0).spell(grid));
}

// -1 for a low value, 1 for a high one, and 0 for the middle digit.
int side_of_middle(const Call& call, int value) {
  const int doubled_middle = call.geometry().digits.min() + call.geometry().digits.max();
  if (2 * value == doubled_middle) return 0;
  return 2 * value < doubled_middle ? -1 : 1;
}

Expr equality_cage(const Call& call) {
  const auto size = static_cast<int>(call.values().size());
  if (size % 2 != 0) {
    throw InputError(fmt::format("equality-cage needs an even number of cells, not {}", size), "add or remove a cell");
  }
  const auto weights = [&](int value) {
    const int side = side_of_middle(call, value);
    return std::vector<int>{1, value % 2 != 0 ? 1 : 0, side < 0 ? 1 : 0, side > 0 ? 1 : 0};
  };
  return distinct(call.values()) && set_tallies(call.values(), weights, {size, size / 2, size / 2, size / 2});
}

std::string equality_finding(const Call& call, const Evaluator& grid) {
  if (!grid.holds(distinct(call.values()))) return repeated_values(call.plural(), call.values(), grid);
  int odd = 0;
  std::map<int, int> sides;
  for (const Term term : call.values()) {
    odd += grid.value(term) % 2 != 0 ? 1 : 0;
    ++sides[side_of_middle(call, grid.value(term))];
  }
  return fmt::format("{}: {} odd, {} low and {} high, not {} of each", listed(call.plural(), call.values(), grid), odd,
                     sides[-1], sides[1], call.values().size() / 2);
}

Expr counts_itself(const Terms& values, int value) {
  return implies(contains(values, value), value > 0 ? count(values, value) == value : Expr(false));
}

Expr counting_circles(const Call& call) {
  const Terms& values = call.values();
  const Expr counts = all_of(each(values_on_offer(values), [&](int value) { return counts_itself(values, value); }));
  // Implied: v fills v circles, so the different values sum to the number of circles.
  const auto circles_filled = [](int value) { return std::vector<int>{std::max(value, 0)}; };
  return counts && set_tallies(values, circles_filled, {static_cast<int>(values.size())});
}

std::string circles_finding(const Call& call, const Evaluator& grid) {
  return joined(each(values_on_offer(call.values()), [&](int value) {
    if (grid.holds(counts_itself(call.values(), value))) return std::string();
    return fmt::format("the count of {}s is {}", value, grid.value(count(call.values(), value)));
  }));
}

Terms counted_values(const Call& call) { return {call.values().begin() + 1, call.values().end()}; }

Term number_of_different(const Terms& values) {
  return count(each(values_on_offer(values), [&](int value) { return contains(values, value); }));
}

Expr count_distinct(const Call& call) {
  const Term counter = call.values().front();
  const Terms values = counted_values(call);
  // The bounds are implied, and a count of presences does not know them.
  return counter == number_of_different(values) && counter >= 1 && counter <= static_cast<int>(values.size());
}

std::string count_distinct_finding(const Call& call, const Evaluator& grid) {
  const Terms values = counted_values(call);
  return fmt::format("{}: {} different, not {}", listed(call.plural(), values, grid),
                     grid.value(number_of_different(values)), grid.value(call.values().front()));
}

}  // namespace

std::vector<Rule> value_sets() {
  return {
      {
          .name = "distinct",
          .shape = Shape::set,
          .help = "The values differ, as in an extra region.",
          .example = "distinct r1c1 r2c4 r3c7",
          .build = [](const Call& call) { return distinct(call.values()); },
          .finding = [](const Call& call,
                        const Evaluator& grid) { return repeated_values(call.plural(), call.values(), grid); },
      },
      {
          .name = "rellik-cage",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::set,
          .help = "The values differ, and no choice of one or more of them sums to the total.",
          .example = "rellik-cage 10 r1c1-r1c3",
          .build = rellik_cage,
          .finding = rellik_finding,
      },
      {
          .name = "equality-cage",
          .shape = Shape::set,
          .min_cells = 2,
          .help =
              "The values differ. Half are odd and half even; half are low and half high, so none is the middle digit.",
          .example = "equality-cage r1c1-r1c4",
          .build = equality_cage,
          .finding = equality_finding,
      },
      {
          .name = "counting-circles",
          .shape = Shape::set,
          .help = "Each value says how many of these cells hold that value.",
          .example = "counting-circles r1c1 r2c4 r3c7 r5c5",
          .build = counting_circles,
          .finding = circles_finding,
      },
      {
          .name = "count-distinct",
          .min_cells = 2,
          .help = "The first cell says how many different values the others hold.",
          .example = "count-distinct r1c1 r2c4 r3c7 r5c5",
          .build = count_distinct,
          .finding = count_distinct_finding,
      },
  };
}

}  // namespace satoku::rules
