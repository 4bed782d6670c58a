// Why is there no solution? A minimal set of clues that conflict.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "puzzle/hypothesis.hpp"
#include "queries/solutions.hpp"

namespace satoku {

struct Explanation {
  Outcome outcome;                    // `solved` with a solution, `none`, or `unknown`
  std::vector<std::size_t> conflict;  // with `none`: these clues alone leave no solution
  bool minimal = false;               // deleting any one of them leaves a solution; false after a stop
  bool broken_anyway = false;         // they are known to conflict without the hypothesis too
  std::vector<std::size_t> readers;   // those of them that read other clues, and so see the rest as deleted
};

// With a hypothesis, only the solutions that meet it count. Throws InputError, TooLarge or SelfCheckFailed.
Explanation explain(const Meaning& puzzle, Job& job, const std::optional<Hypothesis>& hypothesis = {});

}  // namespace satoku
