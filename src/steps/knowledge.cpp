#include "steps/knowledge.hpp"

#include <span>

namespace satoku::steps {

std::vector<Domain> values_left(const Path& path, std::size_t steps) {
  Masks left = path.start;
  for (const Deduction& step : std::span(path.steps).first(steps)) {
    for (const auto& [subject, values] : step.learnt) left[subject] &= values;
  }
  std::vector<Domain> values;
  for (std::size_t subject = 0; subject < left.size(); ++subject)
    values.push_back(path.subjects[subject].among(left[subject]));
  return values;
}

PlacedDigits digits_placed(const Path& path, std::size_t steps) {
  PlacedDigits digits = path.givens;
  for (const Deduction& step : std::span(path.steps).first(steps))
    digits.insert(digits.end(), step.placed.begin(), step.placed.end());
  return digits;
}

}  // namespace satoku::steps
