// Kropki dots.
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Expr black_dot(const Call& call) {
  return relation(call.values()[0], call.values()[1], [](int a, int b) { return a == 2 * b || b == 2 * a; });
}

std::string black_dot_finding(const Call& call, const Evaluator& grid) {
  return listed(call.plural(), call.values(), grid) + ": neither is double the other";
}

}  // namespace

std::vector<Rule> dots() {
  return {{
      .name = "black-dot",
      .shape = Shape::set,
      .min_cells = 2,
      .max_cells = 2,
      .help = "One value is double the other.",
      .example = "black-dot r2c1 r3c1",
      .build = black_dot,
      .finding = black_dot_finding,
  }};
}

}  // namespace satoku::rules
