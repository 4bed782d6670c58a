// Solve, block, and solve again.
#include "queries/solutions.hpp"

#include <algorithm>
#include <array>

#include "encodings/limits.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

enum class Ending { exhausted, satisfied, interrupted };

// Shows `wants_more` each solution in turn, until it says no.
template <class Visitor>
Ending enumerate(const Puzzle& puzzle, Job& job, Visitor wants_more) {
  try {
    job.enter(Stage::building);
    auto& search = job.make<Search>(puzzle, job);
    while (const std::optional<Assignment> solution = search.find()) {
      if (!wants_more(*solution)) return Ending::satisfied;
      search.exclude(*solution);
    }
    return Ending::exhausted;
  } catch (const Interrupted&) {
    return Ending::interrupted;
  }
}

// The verdict is `if_enough` once there are `enough` solutions.
Outcome first_solutions(const Puzzle& puzzle, Job& job, std::size_t enough, Verdict if_enough) {
  Outcome outcome;
  const Ending ending = enumerate(puzzle, job, [&](const Assignment& solution) {
    outcome.solutions.push_back(solution);
    return outcome.solutions.size() < enough;
  });
  if (ending == Ending::satisfied) outcome.verdict = if_enough;
  if (ending == Ending::exhausted) outcome.verdict = outcome.solutions.empty() ? Verdict::none : Verdict::unique;
  return outcome;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 5> names = {"solved", "unique", "multiple", "none", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

Outcome solve(const Puzzle& puzzle, Job& job) { return first_solutions(puzzle, job, 1, Verdict::solved); }

Outcome prove_unique(const Puzzle& puzzle, Job& job) {
  Outcome outcome = first_solutions(puzzle, job, 2, Verdict::multiple);
  if (outcome.verdict == Verdict::multiple) {
    const int cells = puzzle.geometry.height * puzzle.geometry.width;
    const Assignment& first = outcome.solutions.front();
    outcome.same_digits = std::equal(first.begin(), first.begin() + cells, outcome.solutions.back().begin());
  }
  return outcome;
}

Tally count_solutions(const Puzzle& puzzle, Job& job, std::optional<std::uint64_t> limit) {
  Tally tally;
  const Ending ending = enumerate(puzzle, job, [&](const Assignment&) {
    if (tally.solutions == limit) return false;
    ++tally.solutions;
    return true;
  });
  tally.complete = ending == Ending::exhausted;
  return tally;
}

}  // namespace satoku
