// Alphabets, settings, totals and pairs along a line.
#include "rules/sequences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

std::vector<std::pair<std::size_t, std::size_t>> paired_positions(std::size_t length, Pairing pairing) {
  std::vector<std::pair<std::size_t, std::size_t>> paired;
  for (std::size_t i = 0; i + 1 < length; ++i) {
    if (pairing == Pairing::next) paired.emplace_back(i, i + 1);
    if (pairing == Pairing::mirrored && i < length / 2) paired.emplace_back(i, length - 1 - i);
    for (std::size_t j = i + 1; pairing == Pairing::later && j < length; ++j) paired.emplace_back(i, j);
  }
  return paired;
}

}  // namespace

int setting_of(const Call& call, int least, int otherwise) {
  if (!call.has(0)) return otherwise;
  const int setting = call.number(0);
  if (setting >= least) return setting;
  const Rule& rule = call.rule();
  throw InputError(
      fmt::format("the {} of {} must be at least {}, not {}", rule.parameters.front().name, rule.name, least, setting),
      "for example: " + rule.example);
}

Domain differences_of(const Terms& values) {
  const Domain held = values_among(values);
  return Domain::range(0, held.max() - held.min());
}

Domain sums_of(const Terms& values) {
  std::int64_t largest = 0;
  for (const Term value : values) largest += std::max(0, value.domain().max());
  return Domain::range(1, checked_value(largest));
}

Expr reaches_total(const Total& total, const Domain& possible, const std::function<Expr(const Domain&)>& reaches) {
  std::vector<int> fixed;
  Exprs ways;
  for (const int value : possible) {
    const Expr wanted = total.matches(value);
    if (wanted.is_true()) {
      fixed.push_back(value);
    } else if (!wanted.is_false()) {
      ways.push_back(wanted && reaches(Domain{value}));
    }
  }
  if (!fixed.empty()) ways.push_back(reaches(Domain(fixed)));
  return any_of(ways);
}

// Each is compared with the shortest, whose sum has the fewest values.
Expr have_one_sum(const std::vector<Terms>& parts) {
  const Term shared = sum(*std::ranges::min_element(parts, {}, &Terms::size));
  return all_of(each(parts, [&](const Terms& part) { return sum(part) == shared; }));
}

Expr equal_in_order(const Terms& a, const Terms& b) {
  Exprs equalities;
  for (std::size_t i = 0; i < a.size(); ++i) equalities.push_back(a[i] == b[i]);
  return all_of(equalities);
}

Expr every_pair(const Call& call, Pairing pairing, const PairTest& test) {
  const Terms& values = call.values();
  return all_of(each(paired_positions(values.size(), pairing),
                     [&](const auto& at) { return test(call, values[at.first], values[at.second]); }));
}

Rule pairwise(Pairing pairing, const PairTest& test, const std::string& fault, Rule rule) {
  if (pairing == Pairing::next && rule.max_cells == 0) rule.traits.window = [](const Call&) { return 2; };
  rule.build = [=](const Call& call) { return every_pair(call, pairing, test); };
  rule.finding = [=](const Call& call, const Evaluator& grid) {
    const Terms& values = call.values();
    for (const auto& [i, j] : paired_positions(values.size(), pairing)) {
      if (grid.holds(test(call, values[i], values[j]))) continue;
      const std::string pair = listed(call.plural(), {values[i], values[j]}, grid);
      if (values.size() == 2 || !call.has_cells()) return fmt::format("{} {}", pair, fault);
      const Meaning& puzzle = call.board().puzzle();
      return fmt::format("{} at {} {} {}", pair, puzzle.name_of(call.cells()[i]), puzzle.name_of(call.cells()[j]),
                         fault);
    }
    return std::string();
  };
  return rule;
}

}  // namespace satoku::rules
