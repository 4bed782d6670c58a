// Random solutions, with weights that add up to an unbiased estimate of how many there are.
//
// A round goes down the search tree a level at a time, and keeps only so many nodes of each level, picked by chance
// (Rubinstein, "Stochastic enumeration method for counting NP-hard problems", 2013). Single dives (Knuth, 1975) nearly
// all die where solutions are rare, but here the survivors' children take the places of the dead.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "puzzle/board.hpp"
#include "queries/job.hpp"

namespace satoku {

// The same seed and calls give the same results. Every call may throw Interrupted, after which it is of no use.
class Sampler {
 public:
  // The puzzle must outlive it. Throws InputError or TooLarge.
  Sampler(const Meaning& puzzle, Job& job, std::uint64_t seed);
  ~Sampler();

  // Shows `visit` some different answers, each checked. One stands for 10 to the power `log_weight` answers.
  void round(const std::function<void(const Assignment&, double log_weight)>& visit);

  // From now on, only the solutions in which these hold. They replace any earlier ones.
  void confine(std::span<const Assumption> assumptions);

  struct Fork {
    std::size_t variable;
    std::vector<int> values;  // that propagation leaves it
  };
  // Where a round would now branch first, if anywhere.
  std::optional<Fork> first_fork() const;

  const Board& board() const;
  std::uint64_t work() const;  // in units of about a nanosecond, but the same on any machine

 private:
  class Tree;
  std::unique_ptr<Tree> tree_;
};

}  // namespace satoku
