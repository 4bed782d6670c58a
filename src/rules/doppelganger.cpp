// Doppelganger: in every house a 0 stands in for one digit. "The house lacks d" is a statement about its cells, so the
// missing digits need no unknowns.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <map>

#include "encodings/model/expressions.hpp"
#include "rules/conditions.hpp"

namespace satoku::rules {
namespace {

void require_doppelganger_grid(const Call& call) {
  require_square_grid(call);
  require_one_whole_grid(call);
  const Geometry& geometry = call.geometry();
  const int size = geometry.grids().front().width();
  if (geometry.digits != Domain::range(0, size)) {
    throw InputError(fmt::format("doppelganger needs the digits 0 to {}", size),
                     fmt::format("add digits: 0..{}", size));
  }
  if (geometry.rows.empty() ||
      std::ranges::any_of(geometry.houses(), [&](const House& house) { return std::ssize(house.cells) != size; })) {
    throw InputError(fmt::format("doppelganger needs rows, columns and any boxes to be houses of {} cells", size),
                     "use the usual houses");
  }
}

// Of one kind of house: each has a 0 and lacks one digit, and no two lack the same.
void add_stand_ins(const Call& call, const std::vector<Cells>& houses, const char* kind, Conditions& conditions) {
  const Domain digits = call.geometry().digits - Domain{0};
  for (const Cells& house : houses) {
    const Terms values = call.values(house);
    const Term lacking = count(each(digits, [&](int digit) { return !contains(values, digit); }));
    conditions.push_back({house, contains(values, 0) && lacking == 1, "are not a 0 and all the digits but one"});
  }
  for (const int digit : digits) {
    const Term lacking = count(each(houses, [&](const Cells& house) { return !contains(call.values(house), digit); }));
    // With as many houses as digits, at most once each is exactly once each.
    conditions.push_back({{},
                          houses.size() == digits.size() ? lacking == 1 : lacking <= 1,
                          fmt::format("{} is not missing from exactly one {}", digit, kind)});
  }
}

Conditions doppelganger_conditions(const Call& call) {
  require_doppelganger_grid(call);
  const Geometry& geometry = call.geometry();
  const Domain numbers = geometry.digits - Domain{0};
  Conditions conditions;
  add_stand_ins(call, geometry.rows, "row", conditions);
  add_stand_ins(call, geometry.columns, "column", conditions);
  add_stand_ins(call, geometry.boxes, "box", conditions);

  std::map<Cell, std::vector<Exprs>> houses_at;  // whether each has each of the numbers
  for (const House& house : geometry.houses()) {
    const Exprs has = each(numbers, [&](int digit) { return contains(call.values(house.cells), digit); });
    for (const Cell cell : house.cells) houses_at[cell].push_back(has);
  }
  for (const auto& [cell, houses] : houses_at) {
    Exprs different;
    const Expr is_digit = call.value(cell) != 0;
    for (std::size_t number = 0; number < numbers.size(); ++number) {
      for (std::size_t i = 0; i < houses.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) different.push_back(is_digit || houses[i][number] || houses[j][number]);
      }
    }
    conditions.push_back({{cell}, all_of(different), "stands for the same digit in two of its houses"});
  }
  return conditions;
}

}  // namespace

std::vector<Rule> doppelganger() {
  return {with_conditions(
      doppelganger_conditions,
      {
          .name = "doppelganger",
          .shape = Shape::none,
          .help =
              "Every house has a 0 and lacks one digit. No two rows, columns or boxes lack the same one, and nor do "
              "the houses that meet at a 0.",
          .example = "digits: 0..9\ndoppelganger",
          .look =
              {.form = Form::words,
               .wording =
                   "Every row, column and box has a 0 and lacks one other digit. No two rows, no two columns and no "
                   "two boxes lack the same digit, and the row, column and box of a 0 lack three different digits."},
      })};
}

}  // namespace satoku::rules
