#include "app/uses.hpp"
#include "language/arguments.hpp"

namespace satoku::app {

Explained explain(const Puzzle& puzzle, const std::optional<std::string>& hypothesis, const LayerNames& show,
                  Job& job) {
  Explained result;
  const auto assumed = hypothesis ? std::optional(read_hypothesis(*hypothesis, puzzle)) : std::nullopt;
  if (assumed) result.hypothesis = assumed->words;
  const Answer answer = answer_query(puzzle, show, job, [&] {
    result.explanation = satoku::explain(puzzle, job, assumed);
    return result.explanation.outcome;
  });
  result.views = answer.views;
  if (!assumed || result.explanation.broken_anyway) result.verdict = answer.outcome.verdict;
  return result;
}

}  // namespace satoku::app
