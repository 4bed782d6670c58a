// Cages whose values multiply to a total.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"

namespace satoku::rules {
namespace {

// A running product, in which one value stands for all that only a factor of 0 could still save. So nothing overflows,
// and with a single total each step has no more values than the total has divisors, and those two.
Expr multiplies_to_total(const Call& call) {
  const Domain totals = call.total(0).candidates();
  if (totals.empty()) return false;
  const int largest = std::max(std::abs(totals.min()), std::abs(totals.max()));
  const auto times = [&](int so_far, int factor) {
    const std::int64_t product = std::int64_t{so_far} * factor;
    const bool viable = product == 0 || (std::abs(product) <= largest && (!totals.fixed() || largest % product == 0));
    return viable ? static_cast<int>(product) : largest + 1;
  };
  Term product = 1;
  for (const Term value : call.values()) product = tabulate(product, value, times);
  return call.total(0).matches(product);
}

// The running product knows this only once the cage is sure to hold, and by way of all the cells before.
Expr values_divide_total(const Call& call) {
  const Domain totals = call.total(0).candidates();
  const auto divides_one = [&](int factor) {
    return std::ranges::any_of(totals, [&](int total) { return factor == 0 ? total == 0 : total % factor == 0; });
  };
  return all_of(each(call.values(), [&](Term value) { return member(value, value.domain().where(divides_one)); }));
}

std::string product_finding(const Call& call, const Evaluator& grid) {
  const auto factors = each(call.values(), [&](Term value) { return grid.value(value); });
  return fmt::format("{} {} do not make {}", call.plural(), fmt::join(factors, "*"), call.total(0).spell(grid));
}

}  // namespace

std::vector<Rule> product_cages() {
  return {{
      .name = "product-cage",
      .noun = "product cage",
      .parameters = {{Parameter::Kind::total, "TOTAL"}},
      .shape = Shape::set,
      .traits = {.any_order = true, .neutral = 1},
      .help = "The values multiply to the total, and may repeat.",
      .example = "product-cage 24 r1c1 r1c2 r2c1",
      .look = {.form = Form::cage,
               .colour = "#111111",
               .label = "{}×",
               .wording = "The digits in the cage multiply to its clue.",
               .of_drawing = "The digits {where} multiply to {}.",
               .repeats = true},
      .build = multiplies_to_total,
      .implied = values_divide_total,
      .finding = product_finding,
  }};
}

}  // namespace satoku::rules
