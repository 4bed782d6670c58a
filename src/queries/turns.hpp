// How the work is shared between the branching search and the SAT solver. Costs are in nanoseconds, but come from
// counts and not from a clock, so that the same questions always get the same answers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace satoku {

class Turns {
 public:
  // What branching may spend on a question now.
  std::uint64_t credit() const { return credit_; }

  // An answer is free, and earns trust.
  void record_branching(std::uint64_t work, bool answered) {
    credit_ = answered ? std::max(credit_, 2 * work) : credit_ - std::min(credit_, work);
  }

  // For so many conflicts of the solver. Branching is the quicker where one of its words stands for many clauses, as
  // with cycles, and far the slower on plain logic.
  void grant(std::uint64_t conflicts, std::size_t clauses, std::size_t words) {
    constexpr double even_clauses_a_word = 170;
    constexpr double largest_share = 4;
    constexpr double least_cost = 12'000;  // of a conflict, and one more for each clause
    constexpr double most_at_once = 2e9;
    const double ratio = static_cast<double>(clauses) / static_cast<double>(words + 1) / even_clauses_a_word;
    const double share = std::min(ratio * ratio * ratio * ratio, largest_share);
    const double cost = static_cast<double>(conflicts) * (least_cost + static_cast<double>(clauses));
    credit_ += static_cast<std::uint64_t>(std::min(share * cost, most_at_once));
  }

 private:
  std::uint64_t credit_ = 25'000'000;  // about what it takes to write and load a formula and meet its first conflicts
};

}  // namespace satoku
