// Killer cages, plain sums and little killer diagonals.
#include <fmt/core.h>

#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "puzzle/chosen_lists.hpp"
#include "puzzle/validate.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Expr adds_up(const Call& call) { return call.has(0) ? call.total(0).matches(sum(call.values())) : Expr(true); }

std::string sum_finding(const Call& call, const Evaluator& grid) {
  return call.has(0) ? wrong_sum(call.plural(), call.values(), call.total(0), grid) : "";
}

Expr cage(const Call& call) { return as_in_house(call, call.values()) && adds_up(call); }

std::string cage_finding(const Call& call, const Evaluator& grid) {
  return joined({repeats_as_in_house(call, grid), sum_finding(call, grid)});
}

Expr kept_add_up(const Call& call, const Selected& list) { return adds_up(call.on(padded_with(list, 0))); }

Expr kept_cage(const Call& call, const Selected& list) { return kept_add_up(call, list) && as_in_house(call, list); }

Term weighted_total(const Call& call) {
  const std::vector<int> weights = call.numbers(1);
  if (weights.size() == call.values().size()) return weighted_sum(call.values(), weights);
  throw misuse(call.rule(),
               fmt::format("needs a weight for each cell, and has {} for {}", weights.size(), call.values().size()));
}

std::string weighted_finding(const Call& call, const Evaluator& grid) {
  return fmt::format("{} have the weighted sum {}, not {}", listed(call, grid), grid.value(weighted_total(call)),
                     call.total(0).spell(grid));
}

}  // namespace

std::vector<Rule> sums() {
  return {
      {
          .name = "cage",
          .noun = "cage",
          .parameters = {{.kind = Parameter::Kind::total, .name = "TOTAL", .optional = true}},
          .shape = Shape::set,
          .traits = {.any_order = true, .selected = kept_cage},
          .help = "The values differ, and sum to the total if there is one.",
          .example = "cage 15 r7c2 r7c3",
          .look = {.form = Form::cage,
                   .colour = "#111111",
                   .wording = "Digits in a cage do not repeat, and sum to the number in its corner if it has one.",
                   .of_drawing = "Digits {where} do not repeat, and sum to {}.",
                   .of_drawing_without_number = "Digits {where} do not repeat."},
          .build = cage,
          .finding = cage_finding,
      },
      {
          .name = "sum",
          .noun = "sum",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .traits = {.any_order = true, .selected = kept_add_up},
          .help = "The values sum to the total, and may repeat.",
          .example = "sum 10|15 r2c3 r3c3",
          .look = {.form = Form::cage,
                   .colour = "#111111",
                   .label = "Σ{}",
                   .wording = "The digits in the cage sum to its clue.",
                   .of_drawing = "The digits {where} sum to {}.",
                   .repeats = true},
          .build = adds_up,
          .finding = sum_finding,
      },
      {
          .name = "weighted-sum",
          .noun = "weighted sum",
          .parameters = {{Parameter::Kind::total, "TOTAL"}, {Parameter::Kind::numbers, "WEIGHTS"}},
          .help = "The values, each times its weight, sum to the total. A weight may be negative.",
          .example = "weighted-sum 20 10 1 -2 r1c1 r1c2 r1c3",
          .look = {.form = Form::cage,
                   .directed = true,
                   .label = "{1}",
                   .wording = "The digits, each times its weight, sum to the first number. The weights follow it, in "
                              "the order of the cells."},
          .build = [](const Call& call) { return call.total(0).matches(weighted_total(call)); },
          .finding = weighted_finding,
      },
      {
          .name = "little-killer",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::diagonal,
          .help = "The values along the diagonal sum to the total, and may repeat.",
          .example = "little-killer 23 r1c4 down-right",
          .look = {.form = Form::outside,
                   .colour = "#111111",
                   .wording = "The digits along the arrow's diagonal sum to its clue.",
                   .repeats = true},
          .build = adds_up,
          .finding = sum_finding,
      },
  };
}

}  // namespace satoku::rules
