// Solve, block, and solve again.
#include "queries/solutions.hpp"

#include <algorithm>
#include <array>

#include "encodings/limits.hpp"
#include "queries/enumerator.hpp"
#include "queries/random_solution.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

// The verdict is `if_enough` once there are `enough` solutions.
Outcome first_solutions(const Meaning& puzzle, Job& job, std::size_t enough, Verdict if_enough) {
  Outcome outcome;
  try {
    job.enter(Stage::building);
    const auto search = make_in<Search>(job.workspace(), puzzle, job);
    while (const std::optional<Assignment> solution = search->find()) {
      outcome.solutions.push_back(*solution);
      if (outcome.solutions.size() == enough) break;
      search->exclude(*solution);
    }
    const Verdict if_exhausted = outcome.solutions.empty() ? Verdict::none : Verdict::unique;
    outcome.verdict = outcome.solutions.size() == enough ? if_enough : if_exhausted;
  } catch (const Interrupted&) {
    outcome.verdict = Verdict::unknown;
  }
  return outcome;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 5> names = {"solved", "unique", "multiple", "none", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

Outcome solve(const Meaning& puzzle, Job& job) { return first_solutions(puzzle, job, 1, Verdict::solved); }

Outcome solve_at_random(const Meaning& puzzle, Job& job, std::uint64_t seed) {
  try {
    job.enter(Stage::building);
    std::mt19937_64 random(seed);
    const std::optional<Assignment> solution = random_solution(*make_in<Search>(job.workspace(), puzzle, job), random);
    return solution ? Outcome{Verdict::solved, {*solution}} : Outcome{Verdict::none};
  } catch (const Interrupted&) {
    return {Verdict::unknown};
  }
}

Outcome prove_unique(const Meaning& puzzle, Job& job) {
  Outcome outcome = first_solutions(puzzle, job, 2, Verdict::multiple);
  if (outcome.verdict == Verdict::multiple) {
    const auto cells = static_cast<int>(puzzle.geometry.cells().size());
    const Assignment& first = outcome.solutions.front();
    outcome.same_digits = std::equal(first.begin(), first.begin() + cells, outcome.solutions.back().begin());
  }
  return outcome;
}

bool for_each_solution(const Meaning& puzzle, Job& job, const std::function<bool(const Assignment&)>& wants_more) {
  try {
    job.enter(Stage::building);
    const auto search = make_in<Search>(job.workspace(), puzzle, job);
    return Enumerator(*search, job).for_each({}, wants_more);
  } catch (const Interrupted&) {
    return false;
  }
}

Tally count_solutions(const Meaning& puzzle, Job& job, std::optional<std::uint64_t> limit) {
  Tally tally;
  tally.complete = for_each_solution(puzzle, job, [&](const Assignment&) {
    if (tally.solutions == limit) return false;
    ++tally.solutions;
    return true;
  });
  return tally;
}

}  // namespace satoku
