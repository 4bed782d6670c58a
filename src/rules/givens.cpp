// Given digits, and cells restricted to a few candidates.
#include <fmt/core.h>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {

std::vector<Rule> givens() {
  return {{
      .name = "given",
      .parameters = {{.kind = Parameter::Kind::total, .name = "VALUE", .holds_values = true}},
      .shape = Shape::set,
      .max_cells = 1,
      .assigns = true,
      .help = "The cell has this value, or one of these: r1c1=1|2, r1c1=1..4.",
      .example = "given r1c1=1 r7c5=2|3",
      .look = {.form = Form::digit, .colour = "#111111", .wording = "The cell holds this digit, or one of these."},
      .build = [](const Call& call) { return call.total(0).matches(call.values().front()); },
      .finding =
          [](const Call& call, const Evaluator& grid) {
            return fmt::format("{} is {}, not {}", call.layer() == nullptr ? "the digit" : "the value",
                               grid.value(call.values().front()), call.total(0).spell(grid));
          },
  }};
}

}  // namespace satoku::rules
