// Quadruples, and other lists of values that some cells must hold.
#include <fmt/format.h>

#include <set>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Expr holds_at_least(const Call& call) {
  const Terms& values = call.values();
  const Terms wanted = call.terms(0);
  if (wanted.size() > values.size()) return false;
  Exprs parts = each(wanted, [&](Term value) {
    const Term times = count(wanted, value);
    return times.is_constant() && times.constant() == 1 ? contains(values, value) : count(values, value) >= times;
  });
  if (wanted.size() == values.size()) {  // implied: there is no room for anything else
    for (const Term value : values) parts.push_back(contains(wanted, value));
    const Expr differ = distinct(values);
    parts.push_back(implies(distinct(wanted), differ));
  }
  return all_of(parts);
}

Expr holds_exactly(const Call& call) {
  const Terms wanted = call.terms(0);
  const auto no_more = [&](Term value) {
    const Term times = count(wanted, value);
    return count(call.values(), value) <= times;
  };
  return holds_at_least(call) && all_of(each(wanted, no_more));
}

std::string miscounted_values(const Call& call, const Evaluator& grid, bool exactly) {
  const Terms wanted = call.terms(0);
  std::set<int> seen;
  const auto faults = each(wanted, [&](Term term) {
    const int value = grid.value(term);
    const int found = grid.value(count(call.values(), value));
    const int times = grid.value(count(wanted, value));
    if (!seen.insert(value).second || found == times || (found > times && !exactly)) return std::string();
    return fmt::format("the count of {}s is {}, not {}", value, found, times);
  });
  return fmt::format("{}: {}", listed(call, grid), joined(faults));
}

std::string too_few_finding(const Call& call, const Evaluator& grid) { return miscounted_values(call, grid, false); }
std::string inexact_finding(const Call& call, const Evaluator& grid) { return miscounted_values(call, grid, true); }

}  // namespace

std::vector<Rule> quadruples() {
  const Parameter wanted{.kind = Parameter::Kind::numbers, .name = "VALUES", .holds_values = true};
  return {
      {
          .name = "quadruple",
          .parameters = {wanted},
          .shape = Shape::set,
          .min_cells = 4,
          .max_cells = 4,
          .traits = {.any_order = true},
          .help = "The four cells hold each listed value, at least as often as it is listed.",
          .example = "quadruple 1 2 2 r3c3 r3c4 r4c3 r4c4",
          .look = {.form = Form::corner,
                   .colour = "#111111",
                   .mark = Mark::circle,
                   .wording = "The digits in a circle all appear in the four cells around it, at least as often as "
                              "they are listed."},
          .build = holds_at_least,
          .finding = too_few_finding,
      },
      {
          .name = "contains",
          .parameters = {wanted},
          .traits = {.any_order = true, .neutral = -max_magnitude},
          .help = "The cells hold each listed value, at least as often as it is listed.",
          .example = "contains 1 9 r1c1-r1c5",
          .look = {.form = Form::cage,
                   .wording = "The cage holds each digit of its clue, at least as often as it is listed."},
          .build = holds_at_least,
          .finding = too_few_finding,
      },
      {
          .name = "contains-exactly",
          .parameters = {wanted},
          .traits = {.any_order = true, .neutral = -max_magnitude},
          .help = "The cells hold each listed value exactly as often as it is listed. Other values are free.",
          .example = "contains-exactly 5 5 r1c1-r6c6",
          .look = {.form = Form::cage,
                   .wording = "The cage holds each digit of its clue exactly as often as it is listed."},
          .build = holds_exactly,
          .finding = inexact_finding,
      },
  };
}

}  // namespace satoku::rules
