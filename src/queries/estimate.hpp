// About how many solutions are there? Such numbers outgrow a double, so they are kept as logarithms to the base 10.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "queries/sampler.hpp"
#include "queries/solutions.hpp"

namespace satoku {

inline constexpr double usual_seconds_of_estimate = 5;

// The count lies between the ends in about 19 cases of 20.
struct LogRange {
  double low;
  double estimate;
  double high;
};

// What a sampler's rounds say together.
class Rounds {
 public:
  static constexpr double log_of_zero = -std::numeric_limits<double>::infinity();

  struct Round {
    double log_total = log_of_zero;  // of the weights
    std::uint64_t solutions = 0;
  };
  static Round run(Sampler& sampler);
  void add(Round round);
  double log_mean() const;  // requires a round

  // Nothing while a few rounds have most of the weight, since then others that are heavier still may not have come up.
  // `found` solutions are known to exist.
  std::optional<LogRange> range(std::uint64_t found = 0) const;

 private:
  double count_ = 0;
  double log_sum_ = log_of_zero;
  double log_sum_of_squares_ = log_of_zero;
};

struct Estimate {
  Tally tally;                    // what is proved
  std::optional<LogRange> range;  // unless the tally is complete, or solutions are too rare to sample
};

// Samples while another thread counts, or in turns with the count, until that count is complete, the seconds are over,
// or a stop comes. Now and then one of the threads shows the estimate so far. Throws InputError, TooLarge or
// SelfCheckFailed.
Estimate estimate_solutions(const Meaning& puzzle, Job& job, double seconds,
                            const std::function<void(const Estimate&)>& show = {});

}  // namespace satoku
