#include "report/suggestions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

std::string solutions_in_words(const Tally& tally, const std::optional<LogRange>& about) {
  if (about) return "about " + rough_number(about->estimate) + " solutions";
  return (tally.complete ? "" : "at least ") + counted(tally.solutions, "solution");
}

std::string state_of(const Suggestions& found) {
  if (found.verdict == Verdict::none) return "The puzzle has no solution, so no clue can help";
  if (found.verdict == Verdict::unknown) return "Stopped before any clue was tried";
  std::string state = "The puzzle has " + solutions_in_words(found.solutions, found.about);
  if (!found.level || (found.is_stopped && found.best.empty())) return state;
  return fmt::format("{}, and {} steps {}", state, to_string(*found.level),
                     found.solves ? "solve it" : "place " + counted(found.digits, "digit"));
}

std::string ending_of(const Suggestions& found) {
  if (found.verdict == Verdict::none) return "`satoku explain` names the clues that conflict.\n";
  if (found.is_stopped) return found.best.empty() ? "" : "Stopped, so there may be better ones.\n";
  if (found.needs_none())
    return found.level ? "It needs no clue.\n" : "It needs no clue. Add --difficulty for those that help a person.\n";
  return found.best.empty() ? "No clue that was tried helps; try other rules, places or lengths.\n" : "";
}

}  // namespace

std::string suggestions_text(const Suggestions& found, const Puzzle& puzzle) {
  std::size_t width = 0;
  for (const Suggestion& one : found.best) width = std::max(width, one.clue.text.size());
  std::string text;
  for (const Suggestion& one : found.best) {
    const std::string left =
        one.left.complete && one.left.solutions == 1 ? "unique" : solutions_in_words(one.left, one.about);
    const std::string path = !found.level ? "" : one.solves ? "solved, " : counted(one.digits, "digit") + ", ";
    text += fmt::format("{:<{}}  # {}{}\n", harmless(one.clue.text), width, path, left);
  }
  return text + with_caveat(state_of(found), puzzle) + ending_of(found);
}

Json suggestions_json(const Suggestions& found) {
  const auto figures = [&](Json json, const Tally& tally, const std::optional<LogRange>& about, std::size_t digits,
                           bool solves) {
    json.update({{"count", tally.solutions}, {"complete", tally.complete}});
    if (about) json.update(estimate_json({tally, about}));
    if (found.level) json.update({{"digits", digits}, {"solves", solves}});
    return json;
  };
  Json json = figures({{"verdict", to_string(found.is_stopped ? Verdict::unknown : found.verdict)}}, found.solutions,
                      found.about, found.digits, found.solves);
  json["suggestions"] = Json::array();
  for (const Suggestion& one : found.best)
    json["suggestions"] += figures({{"clue", one.clue.text}}, one.left, one.about, one.digits, one.solves);
  return json;
}

}  // namespace satoku
