// Killer cages, plain sums and little killer diagonals.
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Expr adds_up(const Call& call) { return call.has(0) ? call.total(0).matches(sum(call.values())) : Expr(true); }

std::string sum_finding(const Call& call, const Evaluator& grid) {
  return call.has(0) ? wrong_sum(call.plural(), call.values(), call.total(0), grid) : "";
}

Expr cage(const Call& call) { return distinct(call.values()) && adds_up(call); }

std::string cage_finding(const Call& call, const Evaluator& grid) {
  return joined({repeated_values(call.plural(), call.values(), grid), sum_finding(call, grid)});
}

}  // namespace

std::vector<Rule> sums() {
  return {
      {
          .name = "cage",
          .parameters = {{.kind = Parameter::Kind::total, .name = "TOTAL", .optional = true}},
          .shape = Shape::set,
          .help = "The values differ, and sum to the total if there is one.",
          .example = "cage 15 r7c2 r7c3",
          .build = cage,
          .finding = cage_finding,
      },
      {
          .name = "sum",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .help = "The values sum to the total, and may repeat.",
          .example = "sum 10|15 r2c3 r3c3",
          .build = adds_up,
          .finding = sum_finding,
      },
      {
          .name = "little-killer",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::diagonal,
          .help = "The values along the diagonal sum to the total, and may repeat.",
          .example = "little-killer 23 r1c4 down-right",
          .build = adds_up,
          .finding = sum_finding,
      },
  };
}

}  // namespace satoku::rules
