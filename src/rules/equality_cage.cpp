// A cage that is balanced in parity and in size.
#include <fmt/core.h>

#include <map>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/findings.hpp"
#include "rules/set_tallies.hpp"

namespace satoku::rules {
namespace {

// -1 for a low value, 1 for a high one, and 0 for the middle digit.
int side_of_middle(const Call& call, int value) {
  const int doubled_middle = call.geometry().digits.min() + call.geometry().digits.max();
  if (2 * value == doubled_middle) return 0;
  return 2 * value < doubled_middle ? -1 : 1;
}

Expr equality_cage(const Call& call) {
  const auto size = static_cast<int>(call.values().size());
  if (size % 2 != 0) {
    throw InputError(fmt::format("equality-cage needs an even number of cells, not {}", size), "add or remove a cell");
  }
  const auto weights = [&](int value) {
    const int side = side_of_middle(call, value);
    return std::vector<int>{1, value % 2 != 0 ? 1 : 0, side < 0 ? 1 : 0, side > 0 ? 1 : 0};
  };
  return distinct(call.values()) && set_tallies(call.values(), weights, {size, size / 2, size / 2, size / 2});
}

std::string equality_finding(const Call& call, const Evaluator& grid) {
  if (!grid.holds(distinct(call.values()))) return repeated_values(call.plural(), call.values(), grid);
  int odd = 0;
  std::map<int, int> sides;
  for (const Term term : call.values()) {
    odd += grid.value(term) % 2 != 0 ? 1 : 0;
    ++sides[side_of_middle(call, grid.value(term))];
  }
  return fmt::format("{}: {} odd, {} low and {} high, not {} of each", listed(call, grid), odd, sides[-1], sides[1],
                     call.values().size() / 2);
}

}  // namespace

std::vector<Rule> equality_cages() {
  return {
      {
          .name = "equality-cage",
          .noun = "equality cage",
          .shape = Shape::set,
          .min_cells = 2,
          .traits = {.any_order = true, .distinct = true},
          .help =
              "The values differ. Half are odd and half even; half are low and half high, so none is the middle digit.",
          .example = "equality-cage r1c1-r1c4",
          .look = {.form = Form::cage,
                   .colour = "#111111",
                   .label = "½{}",
                   .wording = "Digits in the cage do not repeat. Half are odd and half even; half are low and half "
                              "high, so none is the middle digit.",
                   .of_drawing_without_number = "Digits {where} do not repeat. Half are odd and half even; half are "
                                                "low and half high, so none is the middle digit."},
          .build = equality_cage,
          .finding = equality_finding,
      },
  };
}

}  // namespace satoku::rules
