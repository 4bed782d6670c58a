#include "app/solving_path.hpp"

#include "encodings/limits.hpp"
#include "queries/mistakes.hpp"
#include "queries/search.hpp"
#include "steps/knowledge.hpp"

namespace satoku::app {
namespace {

PlacedDigits digits_placed_by(const steps::Path& path) {
  PlacedDigits digits;
  for (const steps::Fact& fact : steps::placements(path, path.steps.size())) {
    if (steps::places_digit(fact, path.subjects))
      digits.emplace_back(path.subjects[fact.subject].cells.front(), fact.value);
  }
  return digits;
}

}  // namespace

steps::Path solving_path(const Puzzle& puzzle, steps::PathOptions options, Job& job) {
  using PathVerdict = steps::Path::Verdict;
  steps::Path path;
  try {
    const Mistakes mistakes = options.placed.empty() ? Mistakes() : find_mistakes(puzzle, options.placed, job);
    if (mistakes.blames_digits()) return {.verdict = PathVerdict::none, .mistakes = mistakes};
    if (mistakes.puzzle_is_broken) options.placed.clear();

    path = steps::find_path(puzzle, options, job);
    if (path.verdict == PathVerdict::none || path.verdict == PathVerdict::unknown) return path;
    if (mistakes.puzzle_is_broken) return {.verdict = PathVerdict::none};
    // A path that stops short because its steps may not be large claims nothing, and is meant to be quick.
    if (path.verdict == PathVerdict::stuck && path.is_cut_short && !options.hint && !puzzle.fog) return path;

    // A hint has not met every clue, and nor has a path in the fog.
    const Mistakes own = find_mistakes(puzzle, digits_placed_by(path), job);
    if (own.puzzle_is_broken) return {.verdict = PathVerdict::none};
    if (own.blames_digits()) throw SelfCheckFailed("the steps place digits that no solution has");
  } catch (const Interrupted&) {
    path.verdict = PathVerdict::unknown;
  }
  return path;
}

}  // namespace satoku::app
