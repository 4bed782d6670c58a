#include "app/report.hpp"

#include <fmt/core.h>

#include "language/plain_text.hpp"
#include "puzzle/blanks.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku::app {

std::vector<BrokenClue> broken_by_stored(const Puzzle& puzzle, Verdict verdict) {
  if (verdict != Verdict::none || puzzle.open.stored_solution.empty() || !puzzle.unknowns.empty() || has_blank(puzzle))
    return {};
  Assignment grid;
  for (const Cell cell : puzzle.geometry.cells()) {
    const std::optional<int> digit = puzzle.open.stored_solution[grid.size()];
    if (!digit) return {};
    if (!puzzle.geometry.digits.contains(*digit)) {
      return {{{}, "the range of digits", fmt::format("{} is {}", to_string(cell), *digit)}};
    }
    grid.push_back(*digit);
  }
  return check(puzzle, grid);
}

Json with_puzzle_fields(Json result, const Puzzle& puzzle, Verdict verdict) {
  if (is_open(puzzle) && result.contains("verdict")) {
    result["as_read"] = result["verdict"];
    result["verdict"] = "incomplete";
  }
  if (!puzzle.shown.title.empty()) result["title"] = puzzle.shown.title;
  if (!puzzle.shown.author.empty()) result["author"] = puzzle.shown.author;
  if (const auto warnings = warnings_of(puzzle); !warnings.empty()) result["warnings"] = messages(warnings);
  if (const auto ignored = unsupported_rules(puzzle); !ignored.empty()) result["ignored"] = ignored;
  if (!puzzle.open.parts.empty()) result["unread"] = unread_json(puzzle);
  if (const auto sentences = open_sentences(puzzle); !sentences.empty()) result["unread_sentences"] = sentences;
  result.update(recognition_fields(puzzle.open.recognition));
  if (const std::vector<BrokenClue> broken = broken_by_stored(puzzle, verdict); !broken.empty()) {
    result["stored_solution_breaks"] = broken_json(puzzle, broken);
  }
  return result;
}

Json result_json(const Puzzle& puzzle, const Answer& answer) {
  const Outcome& outcome = answer.outcome;
  Json json{{"verdict", to_string(outcome.verdict)}, {"solutions", answer.views}};
  if (outcome.verdict == Verdict::multiple && !puzzle.unknowns.empty()) json["same_digits"] = outcome.same_digits;
  if (answer.is_stored || !answer.unlike_stored.empty()) json["matches_stored_solution"] = answer.is_stored;
  return json;
}

Json result_json(const Puzzle& puzzle, const Explained& explained) {
  const Explanation& explanation = explained.explanation;
  return {{"verdict", to_string(explanation.outcome.verdict)},
          {"conflict", clues_json(puzzle, explanation.conflict)},
          {"minimal", explanation.minimal},
          {"solutions", explained.views}};
}

Json result_json(const Puzzle& puzzle, const Redundancy& redundancy) {
  Json json{{"verdict", to_string(redundancy.outcome.verdict)},
            {"redundant", clues_json(puzzle, redundancy.redundant)},
            {"complete", redundancy.complete}};
  if (redundancy.kept) json["removed"] = clues_json(puzzle, dropped_clues(*redundancy.kept));
  return json;
}

Json result_json(const Puzzle& puzzle, const std::vector<BrokenClue>& broken) {
  return {{"verdict", broken.empty() ? "valid" : "invalid"}, {"broken", broken_json(puzzle, broken)}};
}

Json result_json(const Verified& verified) {
  const auto& [rejection, answer] = verified;
  if (rejection) return {{"verdict", "rejected"}, {"step", rejection->step}, {"reason", rejection->reason}};
  if (answer.outcome.verdict == Verdict::unknown) return {{"verdict", "unknown"}};
  return {{"verdict", "verified"}, {"claim", to_string(answer.outcome.verdict)}, {"solutions", answer.views}};
}

std::string verification_text(const Verified& verified, const Puzzle& puzzle, const Palette& palette) {
  if (const auto& rejection = verified.rejection)
    return fmt::format("{} at the {}. {}\n", palette.paint(Tone::bad, "Rejected"), rejection->step,
                       harmless(rejection->reason));
  const bool is_unique = verified.answer.outcome.verdict == Verdict::unique;
  const char* claim = is_unique ? ": this is the only solution" : ": there is no solution";
  return with_caveat(palette.paint(Tone::good, "Verified") + claim, puzzle);
}

}  // namespace satoku::app
