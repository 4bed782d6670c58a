#include <utility>

#include "app/uses.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/site_link.hpp"
#include "formats/sudoku/manuscript.hpp"
#include "formats/sudoku/write.hpp"
#include "language/charset.hpp"
#include "language/parts.hpp"

namespace satoku::app {
namespace {

// Nothing if the source is in another format, or cannot do without those clues.
std::optional<std::string> without_spare_clues(const Puzzle& puzzle, const ClueSet& kept, const Rewrite& rewrite) {
  if (is_other_format(rewrite.source.bytes)) return std::nullopt;
  Manuscript text(rewrite.source.bytes, rewrite.source.name, rewrite.files);
  if (!text.errors().empty()) throw InputError(text.errors().front());  // an included file has changed
  try {
    text.keep_only(puzzle, kept);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return to_utf8(from_utf8(text.text()));
}

}  // namespace

Minimized minimize(const Puzzle& puzzle, const std::optional<Rewrite>& rewrite, Job& job) {
  const ClueSet candidates = each(puzzle.clues, [](const Clue& clue) { return clue.origin == Origin::puzzle; });
  Redundancy found = satoku::minimize(puzzle, job, candidates, rewrite.has_value());
  job.enter(Stage::writing);
  if (!rewrite || !found.kept) return {std::move(found)};

  Puzzle wanted = puzzle;
  wanted.clues.clear();
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    if ((*found.kept)[i]) wanted.clues.push_back(puzzle.clues[i]);
  }
  wanted.clues = rejoined(wanted.clues);
  const std::optional<std::string> edited = without_spare_clues(puzzle, *found.kept, *rewrite);
  const auto& [name, bytes] = rewrite->source;
  const std::string text =
      edited ? *edited
             : (is_link_or_json(to_utf8(decode_text(bytes, name))) ? "" : Document(bytes, name).comments()) +
                   write_puzzle(wanted);

  // The text is what the setter gets, so that is what is proved unique, without switches.
  const Puzzle written = read_back(text, wanted, name, rewrite->files);
  Job proof(job.stop(), job.solver());
  const Outcome outcome = prove_unique(written, proof);
  if (outcome.verdict == Verdict::unknown) return {{.outcome = found.outcome, .redundant = found.redundant}};
  if (outcome.verdict != Verdict::unique ||
      !Board(puzzle).model().same_answer(outcome.solutions.front(), found.outcome.solutions.front())) {
    throw SelfCheckFailed("the minimal puzzle does not have the same one solution");
  }
  return {std::move(found), text, edited.has_value()};
}

}  // namespace satoku::app
