// Arrows with a circle, two circles or a pill.
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "puzzle/validate.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

// Completes a rule whose shaft sums to its circles: the first cell, and with two of them the last as well.
Rule with_circles(int circles, Rule rule) {
  const auto shaft = [=](const Terms& values) { return Terms(values.begin() + 1, values.end() - (circles - 1)); };
  const auto total = [=](const Terms& values) {
    return Total(circles == 1 ? values.front() : values.front() + values.back());
  };
  rule.build = [=](const Call& call) { return total(call.values()).matches(sum(shaft(call.values()))); };
  rule.finding = [=](const Call& call, const Evaluator& grid) {
    return wrong_sum(call.plural(), shaft(call.values()), total(call.values()), grid);
  };
  return rule;
}

Total pill_of(const Call& call) {
  constexpr std::size_t longest_pill = 4;
  const std::vector<Terms>& groups = call.value_groups();
  if (groups.size() < 2 || groups.front().size() > longest_pill)
    throw misuse(call.rule(), "takes a pill of 1 to 4 cells, then '/' and an arrow");
  std::vector<int> weights(groups.front().size(), 1);
  for (std::size_t i = weights.size() - 1; i > 0; --i) weights[i - 1] = 10 * weights[i];
  return Total(weighted_sum(groups.front(), weights));
}

// The first value may be 10 or more, since the number can still be read.
Expr pill_is_decimal(const Call& call) {
  const Terms& pill = call.value_groups().front();
  return all_of(each(Terms(pill.begin() + 1, pill.end()), [](Term x) { return member(x, Domain::range(0, 9)); }));
}

Expr pill_arrow(const Call& call) {
  const Total pill = pill_of(call);
  Exprs parts{pill_is_decimal(call)};
  for (std::size_t i = 1; i < call.value_groups().size(); ++i)
    parts.push_back(pill.matches(sum(call.value_groups()[i])));
  return all_of(parts);
}

std::string pill_arrow_finding(const Call& call, const Evaluator& grid) {
  const std::vector<Terms>& groups = call.value_groups();
  if (!grid.holds(pill_is_decimal(call))) return listed(call.plural(), groups.front(), grid) + " are no decimal number";
  std::vector<std::string> missed;
  for (std::size_t i = 1; i < groups.size(); ++i)
    missed.push_back(wrong_sum(call.plural(), groups[i], pill_of(call), grid));
  return joined(missed);
}

}  // namespace

std::vector<Rule> arrows() {
  return {
      with_circles(1,
                   {
                       .name = "arrow",
                       .min_cells = 2,
                       .help = "The first cell, the circle, is the sum of the others, which may repeat.",
                       .example = "arrow r4c9 r3c9 r3c8",
                       .look = {.form = Form::line,
                                .colour = "#888888",
                                .start = Mark::circle,
                                .end = Mark::arrow,
                                .directed = true,
                                .wording = "The digits along an arrow sum to the digit in its circle.",
                                .repeats = true},
                   }),
      with_circles(
          2,
          {
              .name = "double-arrow",
              .min_cells = 3,
              .help = "The first and the last cell, the circles, have the same sum as the cells between them.",
              .example = "double-arrow r1c1-r1c5",
              .look = {.form = Form::line,
                       .colour = "#c98a5a",
                       .start = Mark::circle,
                       .end = Mark::circle,
                       .directed = false,
                       .wording = "The digits between two circles have the same sum as the digits in the circles.",
                       .repeats = true},
          }),
      {
          .name = "pill-arrow",
          .shape = Shape::groups,
          .min_cells = 2,
          .help = "The first group, the pill, is read as a decimal number in the order given. Each later group, an "
                  "arrow, sums to it.",
          .example = "pill-arrow r1c1 r1c2 / r2c2-r5c5",
          .look = {.form = Form::line,
                   .colour = "#888888",
                   .start = Mark::pill,
                   .end = Mark::arrow,
                   .directed = true,
                   .wording = "The digits along each arrow sum to the number in its pill, which reads rightwards or "
                              "downwards unless its cells are listed.",
                   .repeats = true},
          .build = pill_arrow,
          .finding = pill_arrow_finding,
      },
  };
}

}  // namespace satoku::rules
