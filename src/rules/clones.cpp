// Groups of cells that are alike: cell by cell, in their values, or in their sums.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/validate.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

const std::vector<Terms>& groups_to_compare(const Call& call) {
  if (call.value_groups().size() >= 2) return call.value_groups();
  throw misuse(call.rule(), "needs two or more groups of cells, with '/' between them");
}

const std::vector<Terms>& groups_of_one_size(const Call& call) {
  const std::vector<Terms>& groups = groups_to_compare(call);
  for (const Terms& group : groups) {
    if (group.size() == groups.front().size()) continue;
    throw InputError(
        fmt::format("{} has groups of {} and {} cells", call.rule().name, groups.front().size(), group.size()),
        "give every group as many cells");
  }
  return groups;
}

Expr cloned(const Call& call) {
  const std::vector<Terms>& groups = groups_of_one_size(call);
  Exprs equalities;
  for (const Terms& group : groups) {
    for (std::size_t i = 0; i < group.size(); ++i) equalities.push_back(group[i] == groups.front()[i]);
  }
  return all_of(equalities);
}

// Of two lists of one length. Where they cannot repeat a value, presence says everything and nothing is counted.
Expr same_multiset(const Terms& a, const Terms& b, bool without_repeats) {
  Exprs parts;
  for (const int value : values_among(a) | values_among(b)) {
    const Expr is_in_b = contains(b, value);
    parts.push_back(iff(contains(a, value), is_in_b));
    if (!without_repeats && a.size() > 2) {
      const Term times_in_b = count(b, value);
      parts.push_back(count(a, value) == times_in_b);
    }
  }
  if (without_repeats) parts.push_back(distinct(a) && distinct(b));
  return all_of(parts);
}

Expr same_values(const Call& call) {
  const std::vector<Terms>& groups = groups_of_one_size(call);
  if (groups.front().size() == 1) return cloned(call);
  const auto is_housed = [&](const Cells& cells) { return in_one_house(call, cells); };
  const bool without_repeats = call.has_cells() && std::ranges::any_of(call.cell_groups(), is_housed);
  return all_of(
      each(groups, [&](const Terms& group) { return same_multiset(groups.front(), group, without_repeats); }));
}

Conditions houses_alike(const Call& call) {
  std::vector<Cells> houses = each(call.geometry().houses(), [](const House& house) { return house.cells; });
  if (houses.empty()) throw InputError("houses-same-values needs houses, and this grid has none", "use same-values");
  const Cells first = *std::ranges::max_element(houses, {}, &Cells::size);
  std::erase_if(houses, [&](const Cells& house) { return house.size() < first.size(); });
  const std::string fault =
      fmt::format("are not the values of the house from {} to {}", to_string(first.front()), to_string(first.back()));
  const bool without_repeats = in_one_house(call, first);
  return each(houses, [&](const Cells& house) {
    const Terms held = call.values(house);
    return Condition{house, same_multiset(call.values(first), held, without_repeats), fault};
  });
}

std::string equal_sums_finding(const Call& call, const Evaluator& grid) {
  const auto totals = each(call.value_groups(), [&](const Terms& group) { return grid.value(sum(group)); });
  return fmt::format("the {} sum to {}", call.plural(), fmt::join(totals, " / "));
}

}  // namespace

std::vector<Rule> clones() {
  return {
      {
          .name = "clone",
          .shape = Shape::groups,
          .min_cells = 2,
          .help = "The groups hold the same values in the same order.",
          .example = "clone r1c1 r1c2 / r5c4 r5c5",
          .look = {.form = Form::shading,
                   .colour = "#d9a400",
                   .directed = true,
                   .wording = "Matching shaded areas hold the same digits in the same positions.",
                   .together = true},
          .build = cloned,
      },
      {
          .name = "same-values",
          .shape = Shape::groups,
          .min_cells = 2,
          .help = "The groups hold the same values, each as often, in any order.",
          .example = "same-values r1c1-r1c3 / r5c4-r5c6",
          .look = {.form = Form::cage,
                   .wording = "Cages with the same letter hold the same digits, each as often, in any order."},
          .build = same_values,
      },
      {
          .name = "equal-sums",
          .shape = Shape::groups,
          .min_cells = 2,
          .help = "The groups have the same sum. Values may repeat.",
          .example = "equal-sums r1c1-r1c3 / r5c4 r5c5",
          .look = {.form = Form::cage, .wording = "Cages with the same letter have the same sum.", .repeats = true},
          .build = [](const Call& call) { return have_one_sum(groups_to_compare(call)); },
          .finding = equal_sums_finding,
      },
      with_conditions(
          houses_alike,
          {
              .name = "houses-same-values",
              .shape = Shape::none,
              .help = "The largest rows, columns and boxes all hold the same values. For grids with digits to spare.",
              .example = "houses-same-values",
              .look = {.form = Form::words,
                       .wording = "The largest rows, columns and boxes all hold the same set of digits."},
          }),
  };
}

}  // namespace satoku::rules
