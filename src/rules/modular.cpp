// Lines that go round classes of values: remainders, or the thirds of an entropic line.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <functional>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/sequences.hpp"
#include "rules/wording.hpp"

namespace satoku::rules {
namespace {

// There are `period` classes, and any `period` cells in succession are in different ones. So the classes repeat.
Expr classes_rotate(const Terms& values, std::size_t period, const std::function<int(int)>& class_of) {
  const Terms classes = each(values, [&](Term value) { return tabulate(value, class_of); });
  const auto first_round = static_cast<std::ptrdiff_t>(std::min(period, classes.size()));
  Exprs parts{distinct({classes.begin(), classes.begin() + first_round})};
  for (std::size_t i = period; i < classes.size(); ++i) parts.push_back(classes[i] == classes[i - period]);
  return all_of(parts);
}

Domain moduli_of(const Terms& values) { return differences_of(values) - Domain{0}; }

Expr modular(const Call& call) {
  const int modulus = setting_of(call, 1, 3);
  return classes_rotate(call.values(), static_cast<std::size_t>(modulus), [&](int value) {
    const int remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
  });
}

Expr entropic(const Call& call) {
  const Domain& digits = call.geometry().digits;
  if (digits.size() % 3 != 0) {
    throw InputError(fmt::format("entropic cannot split {} digits into equal thirds", digits.size()),
                     "list the pairs that you allow with all-pairs");
  }
  return classes_rotate(call.values(), 3, [&](int value) {
    return std::min(2, static_cast<int>(3 * digits.rank(value) / digits.size()));
  });
}

}  // namespace

std::vector<Rule> modular_lines() {
  return {
      {
          .name = "modular",
          .parameters = {{.kind = Parameter::Kind::number, .name = "MODULUS", .optional = true, .range = moduli_of}},
          .traits = {.window = [](const Call& call) { return setting_of(call, 1, 3); }},
          .help = "Any MODULUS cells in succession (default 3) leave different remainders on division by it.",
          .example = "modular r1c1-r1c5",
          .look = {.form = Form::line,
                   .colour = "#45c9bd",
                   .directed = false,
                   .wording = "Any {} digits in succession on the line leave different remainders on division by {}.",
                   .detail = number_or(3)},
          .build = modular,
      },
      {
          .name = "entropic",
          .traits = {.window = [](const Call&) { return 3; }},
          .help = "Any three cells in succession hold a low, a middle and a high value: 1-3, 4-6 and 7-9, or the "
                  "thirds of other digits.",
          .example = "entropic r1c1-r1c5",
          .look = {.form = Form::line,
                   .colour = "#ffbf9b",
                   .directed = false,
                   .wording = "Any three digits in succession on the line are one each from {}.",
                   .detail = thirds_in_words},
          .build = entropic,
      },
  };
}

}  // namespace satoku::rules
