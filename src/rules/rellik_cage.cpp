// A killer cage in reverse: the total is the one sum to avoid.
#include <fmt/core.h>

#include <cstdint>
#include <map>

#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

// For each total, the statement that one or more different values make it.
std::map<int, Expr> subset_sums(const Terms& values) {
  std::map<int, Expr> made;
  for (const int value : values_among(values)) {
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
  return fmt::format("{}: some of them sum to {}", listed(call, grid), call.total(0).spell(grid));
}

}  // namespace

std::vector<Rule> rellik_cages() {
  return {
      {
          .name = "rellik-cage",
          .noun = "rellik cage",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::set,
          .traits = {.any_order = true, .distinct = true},
          .help = "The values differ, and no choice of one or more of them sums to the total.",
          .example = "rellik-cage 10 r1c1-r1c3",
          .look = {.form = Form::cage,
                   .colour = "#111111",
                   .label = "¬{}",
                   .wording =
                       "Digits in the cage do not repeat, and no choice of one or more of them sums to its clue.",
                   .of_drawing = "Digits {where} do not repeat, and no choice of one or more of them sums to {}."},
          .build = rellik_cage,
          .finding = rellik_finding,
      },
  };
}

}  // namespace satoku::rules
