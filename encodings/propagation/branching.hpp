// Search on top of presolve's propagation, which learns from its conflicts. An easy puzzle is over before its clauses
// could have been written.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "encodings/presolve/fixpoint.hpp"

namespace satoku {

class Branching {
 public:
  // Requires a fixpoint that holds all the model's requirements, and which outlives this. It may be given more between
  // calls, and what the search has learnt then narrows its domains too.
  explicit Branching(Fixpoint& fixpoint);
  ~Branching();

  enum class Result { solution, refuted, paused };

  // Pauses after about `work` nanoseconds, which are counted the same on any machine. What it has learnt is kept.
  // Throws Interrupted, after which it is of no use.
  Result solve(std::span<const Assumption> assumptions, std::uint64_t work);
  const Assignment& solution() const;
  // After `refuted`: the places of some assumptions that cannot all hold.
  const std::vector<std::uint32_t>& failed_assumptions() const;

  // Rules out every solution in which none of them holds.
  void require_any(std::span<const Assumption> options);

  std::size_t words() const;   // that it may branch on
  std::uint64_t work() const;  // these two: over all calls
  std::uint64_t conflicts() const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace satoku
