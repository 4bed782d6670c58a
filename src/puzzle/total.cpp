// Matching and spelling a total.
#include "puzzle/total.hpp"

#include <cstddef>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {

std::string spell_total(const Domain& values) {
  if (values.empty()) return "none";
  std::string text;
  for (std::size_t first = 0; first < values.size(); ++first) {
    std::size_t last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) ++last;
    text += (text.empty() ? "" : "|") + std::to_string(values[first]);
    if (last >= first + 2) {
      text += ".." + std::to_string(values[last]);
      first = last;
    }
  }
  return text;
}

Expr Total::matches(Term value) const {
  if (const auto* values = std::get_if<Domain>(&wanted_)) return member(value, *values);
  if (auto* const* compared = std::get_if<Domain*>(&wanted_)) {
    **compared = **compared | value.domain();
    return false;
  }
  return value == std::get<Term>(wanted_);
}

Domain Total::candidates() const {
  if (const auto* values = std::get_if<Domain>(&wanted_)) return *values;
  if (std::holds_alternative<Domain*>(wanted_)) return {1 - max_magnitude, max_magnitude - 1};  // only the extremes
  return std::get<Term>(wanted_).domain();
}

std::string Total::spell(const Evaluator& evaluator) const {
  if (const auto* values = std::get_if<Domain>(&wanted_)) return spell_total(*values);
  return std::to_string(evaluator.value(std::get<Term>(wanted_)));
}

}  // namespace satoku
