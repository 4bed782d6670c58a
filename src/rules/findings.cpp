// The wording that rules share.
#include "rules/findings.hpp"

#include <fmt/format.h>

#include <set>

#include "encodings/model/expressions.hpp"

namespace satoku::rules {

std::string wrong_sum(const std::string& plural, const Terms& values, const Total& total, const Evaluator& grid) {
  if (grid.holds(total.matches(sum(values)))) return "";
  std::string addition;
  for (const Term term : values) {
    const int value = grid.value(term);
    addition += (addition.empty() || value < 0 ? "" : "+") + std::to_string(value);
  }
  if (values.size() > 1) addition += fmt::format(" = {}", grid.value(sum(values)));
  return fmt::format("{} {}, not {}", plural, addition, total.spell(grid));
}

std::string repeated_values(const std::string& plural, const Terms& values, const Evaluator& grid) {
  std::set<int> seen;
  std::set<int> repeats;
  for (const Term term : values) {
    if (!seen.insert(grid.value(term)).second) repeats.insert(grid.value(term));
  }
  if (repeats.empty()) return "";
  return fmt::format("{} repeat {}", listed(plural, values, grid), fmt::join(repeats, " and "));
}

std::string listed(const std::string& plural, const Terms& values, const Evaluator& grid) {
  return fmt::format("{} {}", plural, fmt::join(each(values, [&](Term term) { return grid.value(term); }), " "));
}

std::string listed(const Call& call, const Evaluator& grid) { return listed(call.plural(), call.values(), grid); }

std::string joined(const std::vector<std::string>& findings) {
  std::string text;
  for (const std::string& finding : findings) {
    if (!finding.empty()) text += (text.empty() ? "" : "; ") + finding;
  }
  return text;
}

}  // namespace satoku::rules
