// An estimate of the number of solutions, which may be beyond any double.
#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "puzzle/counted.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

// Most readers of JSON would take a larger number for infinity, or refuse it.
Json large_number_json(double logarithm) {
  if (logarithm >= std::numeric_limits<double>::max_exponent10) return rough_number(logarithm);
  return std::round(std::pow(10, logarithm));
}

}  // namespace

std::string rough_number(double logarithm) {
  constexpr int exponent_of_a_million = 6;
  auto exponent = static_cast<int>(logarithm);
  double mantissa = std::round(std::pow(10, logarithm - exponent + 2)) / 100;
  if (mantissa >= 10) {
    mantissa = 1;
    ++exponent;
  }
  if (exponent < exponent_of_a_million) return fmt::format("{:.0f}", mantissa * std::pow(10, exponent));
  return fmt::format("{:.2f}e{}", mantissa, exponent);
}

std::string estimate_text(const Estimate& estimate, bool is_batch, const Puzzle& puzzle, const Palette& palette) {
  const auto& [tally, range] = estimate;
  const auto strong = [&](const std::string& words) { return palette.paint(Tone::strong, words); };
  std::string sentence = "No estimate: solutions are too rare to sample, or the time was too short. ";
  if (tally.complete) {
    sentence = "Exactly " + strong(counted(tally.solutions, "solution"));
  } else if (range) {
    sentence = fmt::format("About {}, probably between {} and {}", strong(rough_number(range->estimate) + " solutions"),
                           rough_number(range->low), rough_number(range->high));
  } else {
    sentence += tally.solutions == 0 ? "There may be none" : "At least " + strong(counted(tally.solutions, "solution"));
  }
  return is_batch ? with_batch_caveat(sentence + '.', puzzle) : with_caveat(sentence, puzzle);
}

Json estimate_json(const Estimate& estimate) {
  const auto number = [&](double LogRange::*part) {
    if (estimate.tally.complete) return Json(estimate.tally.solutions);
    return estimate.range ? large_number_json(*estimate.range.*part) : Json();
  };
  return {
      {"estimate", number(&LogRange::estimate)}, {"low", number(&LogRange::low)}, {"high", number(&LogRange::high)}};
}

}  // namespace satoku
