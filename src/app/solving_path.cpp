#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "queries/mistakes.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"
#include "rules/registry.hpp"

namespace satoku::app {
namespace {

// A solution with the player's marks in which the goal fails.
std::optional<Assignment> counterexample(Puzzle puzzle, const steps::PathOptions& options, Job& job) {
  puzzle.clues.push_back({.rule = find_rule("not"), .place = options.goal->place, .parts = {*options.goal}});
  for (const auto& [cell, digits] : options.marks)
    puzzle.clues.push_back({.rule = given_rule(), .arguments = {digits}, .groups = {{cell}}});
  const Outcome outcome = solve(puzzle, job);
  throw_if_stopped(job.stop());
  return outcome.solutions.empty() ? std::nullopt : std::optional(outcome.solutions[0]);
}

}  // namespace

steps::Path solving_path(const Puzzle& puzzle, steps::PathOptions options, Job& job) {
  using PathVerdict = steps::Path::Verdict;
  steps::Path path;
  try {
    const Mistakes mistakes =
        options.marks.empty() && !options.goal ? Mistakes() : find_mistakes(puzzle, options.marks, job);
    if (mistakes.blames_digits()) return {.verdict = PathVerdict::none, .mistakes = mistakes};
    if (mistakes.puzzle_is_broken) {
      options.marks.clear();
      options.goal.reset();
    }
    if (auto solution = options.goal ? counterexample(puzzle, options, job) : std::nullopt)
      return {.verdict = PathVerdict::stuck, .counterexample = std::move(solution)};

    path = steps::find_path(puzzle, options, job);
    if (path.verdict == PathVerdict::none || path.verdict == PathVerdict::unknown) return path;
    if (mistakes.puzzle_is_broken) return {.verdict = PathVerdict::none};
    // A path that stops short because its steps may not be large claims nothing, and is meant to be quick.
    if (path.verdict == PathVerdict::stuck && path.is_cut_short && !options.hint && !puzzle.shown.fog) return path;

    if (options.all_open) return path;

    // A hint has not met every clue, and nor has a path in the fog.
    const Mistakes own = find_mistakes(puzzle, marks_of(steps::digits_placed(path, path.steps.size())), job);
    if (own.puzzle_is_broken) return {.verdict = PathVerdict::none};
    if (own.blames_digits()) throw SelfCheckFailed("the steps place digits that no solution has");
  } catch (const Interrupted&) {
    path.verdict = PathVerdict::unknown;
  }
  return path;
}

}  // namespace satoku::app
