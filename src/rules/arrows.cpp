// Arrows.
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Total circle_of(const Call& call) { return Total(call.values().front()); }

Terms shaft_of(const Call& call) { return {call.values().begin() + 1, call.values().end()}; }

Expr arrow(const Call& call) { return circle_of(call).matches(sum(shaft_of(call))); }

std::string arrow_finding(const Call& call, const Evaluator& grid) {
  return wrong_sum(call.plural(), shaft_of(call), circle_of(call), grid);
}

}  // namespace

std::vector<Rule> arrows() {
  return {{
      .name = "arrow",
      .min_cells = 2,
      .help = "The first cell, the circle, is the sum of the others, which may repeat.",
      .example = "arrow r4c9 r3c9 r3c8",
      .build = arrow,
      .finding = arrow_finding,
  }};
}

}  // namespace satoku::rules
