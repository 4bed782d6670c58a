// Is there a solution, is there only one, and how many are there? A stop gives what was found so far.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku {

enum class Verdict { solved, unique, multiple, none, unknown };

std::string_view to_string(Verdict verdict);

struct Outcome {
  Verdict verdict = Verdict::unknown;
  std::vector<Assignment> solutions;
  bool same_digits = false;  // there are two solutions, and they differ only in unknowns
};

struct Tally {
  std::uint64_t solutions = 0;
  bool complete = false;  // there are no others
};

// Each throws InputError, TooLarge or SelfCheckFailed.

// `solved`, `none` or `unknown`.
Outcome solve(const Meaning& puzzle, Job& job);

// The same, with a solution that the seed picks.
Outcome solve_at_random(const Meaning& puzzle, Job& job, std::uint64_t seed);

// `unique`, `multiple` with two solutions, `none`, or `unknown` with at most one.
Outcome prove_unique(const Meaning& puzzle, Job& job);

// Shows `wants_more` each solution until it says no, or a stop comes. True if it saw them all.
bool for_each_solution(const Meaning& puzzle, Job& job, const std::function<bool(const Assignment&)>& wants_more);

// Never counts beyond `limit`. A puzzle with exactly that many solutions has a complete count.
Tally count_solutions(const Meaning& puzzle, Job& job, std::optional<std::uint64_t> limit = {});

}  // namespace satoku
