// Circles whose values count themselves.
#include <fmt/core.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"
#include "rules/set_tallies.hpp"

namespace satoku::rules {
namespace {

Expr counts_itself(const Terms& values, int value) {
  const Expr so_often = value > 0 ? count(values, value) == value : Expr(false);
  return implies(contains(values, value), so_often);
}

Expr counting_circles(const Call& call) {
  const Terms& values = call.values();
  const Expr counts = all_of(each(values_among(values), [&](int value) { return counts_itself(values, value); }));
  // Implied: v fills v circles, so the different values sum to the number of circles.
  const auto circles_filled = [](int value) { return std::vector<int>{std::max(value, 0)}; };
  return counts && set_tallies(values, circles_filled, {static_cast<int>(values.size())});
}

std::string circles_finding(const Call& call, const Evaluator& grid) {
  return joined(each(values_among(call.values()), [&](int value) {
    if (grid.holds(counts_itself(call.values(), value))) return std::string();
    return fmt::format("the count of {}s is {}", value, grid.value(count(call.values(), value)));
  }));
}

}  // namespace

std::vector<Rule> circles() {
  return {
      {
          .name = "counting-circles",
          .shape = Shape::set,
          .traits = {.any_order = true},
          .help = "Each value says how many of these cells hold that value.",
          .example = "counting-circles r1c1 r2c4 r3c7 r5c5",
          .look = {.form = Form::cell,
                   .colour = "#6a1b9a",
                   .mark = Mark::circle,
                   .wording = "A digit in a circle says how many circles of its set hold that digit.",
                   .together = true},
          .build = counting_circles,
          .finding = circles_finding,
      },
  };
}

}  // namespace satoku::rules
