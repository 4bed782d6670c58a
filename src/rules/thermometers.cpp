// Thermometers.
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

Expr thermo(const Call& call) {
  const Terms& values = call.values();
  Exprs steps;
  for (std::size_t i = 1; i < values.size(); ++i) steps.push_back(values[i - 1] < values[i]);
  return all_of(steps);
}

std::string thermo_finding(const Call& call, const Evaluator& grid) {
  return listed(call.plural(), call.values(), grid) + " do not increase at every step";
}

}  // namespace

std::vector<Rule> thermometers() {
  return {{
      .name = "thermo",
      .min_cells = 2,
      .help = "The values increase strictly from the bulb, which is the first cell.",
      .example = "thermo r8c1-r2c1",
      .build = thermo,
      .finding = thermo_finding,
  }};
}

}  // namespace satoku::rules
