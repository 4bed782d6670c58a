// Outside clues whose first value counts cells: X-sums and numbered rooms.
#include <fmt/core.h>

#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

// Completes a rule whose first value N counts cells of the line, and whose total is the sum of `chosen(values, N)`.
Rule counted_by_first(Terms (*chosen)(const Terms&, int), Rule rule) {
  rule.build = [=](const Call& call) {
    const Terms& values = call.values();
    const Domain counts = values.front().domain() & Domain::range(1, static_cast<int>(values.size()));
    Exprs cases{member(values.front(), counts)};
    for (const int n : counts) {
      Terms known = values;
      known.front() = n;
      const Expr adds_up = call.total(0).matches(sum(chosen(known, n)));
      cases.push_back(implies(values.front() == n, adds_up));
    }
    return all_of(cases);
  };
  rule.finding = [=](const Call& call, const Evaluator& grid) {
    const int n = grid.value(call.values().front());
    if (n < 1 || n > std::ssize(call.values())) return fmt::format("the first value is {}, which names no cell", n);
    return fmt::format("the first value is {}: {}", n,
                       wrong_sum(call.plural(), chosen(call.values(), n), call.total(0), grid));
  };
  return rule;
}

Terms first_cells(const Terms& values, int n) { return {values.begin(), values.begin() + n}; }
Terms nth_cell(const Terms& values, int n) { return {values[static_cast<std::size_t>(n) - 1]}; }

}  // namespace

std::vector<Rule> x_sums() {
  return {
      counted_by_first(
          first_cells,
          {
              .name = "x-sum",
              .noun = "x-sum{}",
              .parameters = {{Parameter::Kind::total, "TOTAL"}},
              .shape = Shape::line,
              .help = "The first X values sum to the total, where X is the first value and at least 1.",
              .example = "x-sum 20 r3c1 right",
              .look = {.form = Form::outside,
                       .colour = "#111111",
                       .wording =
                           "A clue is the sum of the first X digits from its side, where X is the first of them."},
          }),
      counted_by_first(nth_cell,
                       {
                           .name = "numbered-room",
                           .parameters = {{.kind = Parameter::Kind::total, .name = "VALUE", .holds_values = true}},
                           .shape = Shape::line,
                           .help = "The Nth cell has this value, where N is the first value.",
                           .example = "numbered-room 7 r3c9 left",
                           .look = {.form = Form::outside,
                                    .colour = "#111111",
                                    .wording = "A clue is the Nth digit from its side, where N is the first digit."},
                       }),
  };
}

}  // namespace satoku::rules
