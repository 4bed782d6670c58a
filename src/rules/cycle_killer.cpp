// SirSchmoopy's Cycle Killer (2021). A clue's layer stands in for the digits; the orders are always the rows'.
#include <fmt/core.h>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"
#include "rules/layers.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

Terms orders_of(const Call& call) { return call.board().values(row_cycle_layer(), call.cells()); }

// Digits may repeat along the diagonal, and two of its cells may have the same order. Where the total offers a choice,
// both sums must make the same one.
Expr both_sums(const Call& call) {
  const Total total = call.total(0);
  const Term values = sum(call.values());
  const Term orders = sum(orders_of(call));
  Exprs parts{total.matches(values), total.matches(orders)};
  if (total.offers_choice()) parts.push_back(values == orders);
  return all_of(parts);
}

std::string both_sums_finding(const Call& call, const Evaluator& grid) {
  const Terms orders = orders_of(call);
  std::string missed = joined({wrong_sum(call.plural(), call.values(), call.total(0), grid),
                               wrong_sum(row_cycle_layer().plural(), orders, call.total(0), grid)});
  if (!missed.empty()) return missed;
  return wrong_sum(row_cycle_layer().plural(), orders, Total(sum(call.values())), grid) + " like the " + call.plural();
}

Expr shaded(const Call& call) { return equal_in_order(call.values(), orders_of(call)); }

std::string shaded_finding(const Call& call, const Evaluator& grid) {
  return joined(each(call.cells(), [&](Cell cell) {
    const int value = grid.value(call.value(cell));
    const int order = grid.value(row_cycle_layer().value(call.board(), cell));
    return value == order ? "" : fmt::format("{} is {}, but its order is {}", to_string(cell), value, order);
  }));
}

}  // namespace

std::vector<Rule> cycle_killer() {
  return {
      {
          .name = "cycle-killer",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::diagonal,
          .help = "Along the diagonal the values sum to the total, and so do the row-cycle orders (SirSchmoopy).",
          .example = "cycle-killer 8 r1c8 down-right",
          .look = {.form = Form::outside,
                   .colour = "#111111",
                   .wording = "The digits along the diagonal sum to the clue, and so do the orders of its cells. To "
                              "find a cell's order, go to the column that its digit names, in the same row, and "
                              "repeat: the order is the number of steps until you are back.",
                   .repeats = true},
          .build = both_sums,
          .finding = both_sums_finding,
      },
      {
          .name = "cycle-shaded",
          .shape = Shape::set,
          .traits = cell_by_cell(),
          .help = "Each cell's value equals its row-cycle order. Other cells may or may not do so.",
          .example = "cycle-shaded r5c5 r6c2",
          .look = {.form = Form::shading,
                   .colour = "#777777",
                   .wording = "A shaded cell's digit equals its order: the number of steps that lead back to it, if "
                              "each step goes to the column that the digit names, in the same row."},
          .build = shaded,
          .finding = shaded_finding,
      },
  };
}

}  // namespace satoku::rules
