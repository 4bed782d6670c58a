// One weighted sample of a puzzle's solutions tells about how many each of many clues would leave.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "generate/offer.hpp"
#include "queries/estimate.hpp"

namespace satoku {

// Its limits are in work and not in time, so a seed fixes its results. Every call may throw Interrupted.
class Poll {
 public:
  // Samples until it has enough solutions for an estimate, or has done the work. The puzzle must outlive it.
  Poll(const Puzzle& puzzle, std::size_t enough, std::uint64_t most_work, std::uint64_t seed, Job& job);

  const Rounds& whole() const { return whole_; }
  std::uint64_t work() const { return work_; }

  std::vector<Assignment> unlike_solutions(std::size_t most) const;  // from different rounds

  // For each offer, the rounds as they would be if only the solutions that obey it counted. It reads rounds until it
  // has seen `enough` solutions.
  std::vector<Rounds> obeying(const Offers& offers, std::size_t enough, const Job& job) const;

 private:
  struct Sample {
    Assignment solution;
    double log_weight;
  };

  const Puzzle& puzzle_;
  std::vector<std::vector<Sample>> rounds_;
  Rounds whole_;
  std::uint64_t work_ = 0;
};

}  // namespace satoku
