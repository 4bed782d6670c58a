// Values that differ, and the number of different ones.
#include <fmt/core.h>

#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

constexpr std::size_t max_compared_values = 16;

Terms counted_values(const Call& call) { return {call.values().begin() + 1, call.values().end()}; }

Term number_of_different(const Terms& values) {
  return count(each(values_among(values), [&](int value) { return contains(values, value); }));
}

Expr kept_distinct(const Call& call, const Selected& list) { return any_of(list.kept) && as_in_house(call, list); }

Expr count_distinct(const Call& call) {
  const Term counter = call.values().front();
  const Terms values = counted_values(call);
  // The bounds are implied, and a count of presences does not know them.
  return counter == number_of_different(values) && counter >= 1 && counter <= static_cast<int>(values.size());
}

// Where the values name regions, the solver knows which are equal long before it knows what they are.
Expr counts_first_appearances(const Call& call) {
  const Terms values = counted_values(call);
  if (values.size() > max_compared_values || !call.has_cells() || call.cells().back().sheet == 0) return true;
  Exprs firsts;
  for (auto value = values.begin(); value != values.end(); ++value)
    firsts.push_back(!contains({values.begin(), value}, *value));
  return call.values().front() == count(firsts);
}

std::string count_distinct_finding(const Call& call, const Evaluator& grid) {
  const Terms values = counted_values(call);
  return fmt::format("{}: {} different, not {}", listed(call.plural(), values, grid),
                     grid.value(number_of_different(values)), grid.value(call.values().front()));
}

}  // namespace

std::vector<Rule> distinct_values() {
  return {
      {
          .name = "distinct",
          .shape = Shape::set,
          .traits = {.any_order = true, .selected = kept_distinct},
          .help = "The values differ, as in an extra region.",
          .example = "distinct r1c1 r2c4 r3c7",
          .look = {.form = Form::cage,
                   .colour = "#111111",
                   .label = "≠{}",
                   .wording = "Digits in the cage do not repeat.",
                   .of_drawing_without_number = "Digits {where} do not repeat."},
          .build = [](const Call& call) { return as_in_house(call, call.values()); },
          .finding = repeats_as_in_house,
      },
      {
          .name = "count-distinct",
          .min_cells = 2,
          .help = "The first cell says how many different values the others hold.",
          .example = "count-distinct r1c1 r2c4 r3c7 r5c5",
          .look = {.form = Form::cage,
                   .directed = true,
                   .wording = "The digit in the first cell says how many different digits the others hold."},
          .build = count_distinct,
          .implied = counts_first_appearances,
          .finding = count_distinct_finding,
      },
  };
}

}  // namespace satoku::rules
