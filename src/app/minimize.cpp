#include "app/minimize.hpp"

#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/reduce.hpp"

namespace satoku::app {

Minimized minimize(const Puzzle& puzzle, const std::optional<Rewrite>& rewrite, Job& job) {
  const ClueSet candidates = each(puzzle.clues, [](const Clue& clue) { return clue.origin == Origin::puzzle; });
  Redundancy found = satoku::minimize(puzzle, job, candidates, rewrite.has_value());
  job.enter(Stage::writing);
  if (!rewrite || !found.kept) return {std::move(found)};

  // The text is what the setter gets, so it is read again and proved unique without switches.
  const auto reduced = reduce_puzzle(rewrite->source.bytes, puzzle, *found.kept, rewrite->source.name, rewrite->files);
  if (!reduced) throw SelfCheckFailed("the minimal puzzle does not read back as it was written");
  Job proof(job.stop(), job.solver());
  const Outcome outcome = prove_unique(reduced->puzzle, proof);
  if (outcome.verdict == Verdict::unknown) return {{.outcome = found.outcome, .redundant = found.redundant}};
  if (outcome.verdict != Verdict::unique ||
      !Board(puzzle).model().same_answer(outcome.solutions.front(), found.outcome.solutions.front())) {
    throw SelfCheckFailed("the minimal puzzle does not have the same one solution");
  }
  return {std::move(found), reduced->text, reduced->same_layout};
}

}  // namespace satoku::app
