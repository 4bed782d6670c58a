#include <fmt/core.h>

#include "app/uses.hpp"
#include "language/arguments.hpp"

namespace satoku::app {
namespace {

// It can follow "this solution has": "r3c4=5", "rat avoiding r1c1".
std::string spell_hypothesis(const Hypothesis& hypothesis, const Meaning& puzzle) {
  const auto& [subject, value] = hypothesis;
  if (const Cell* cell = std::get_if<Cell>(&subject)) return fmt::format("{}={}", puzzle.name_of(*cell), value);
  const auto& [sheet, kind, cells] = std::get<Feature>(subject);
  const Unknown& unknown = puzzle.unknown(sheet);
  const char* const corner = unknown.moves == Unknown::Moves::borders ? "corner " : "";
  const std::string a = corner + to_string(cells.front());
  const std::string b = corner + to_string(cells.back());
  const char* const negation = value == 1 ? "" : "not ";
  if (unknown.form == Unknown::Form::regions) {
    if (kind == Feature::Kind::visit) return fmt::format("{} {}in a region of {}", a, negation, unknown.name);
    return fmt::format("{} and {} {}in one region of {}", a, b, negation, unknown.name);
  }
  if (kind == Feature::Kind::visit)
    return fmt::format("{} {} {}", unknown.name, value == 1 ? "visiting" : "avoiding", a);
  if (kind == Feature::Kind::step) return fmt::format("{} {}stepping from {} to {}", unknown.name, negation, a, b);
  return fmt::format("{} {}stepping between {} and {}", unknown.name, negation, a, b);
}

}  // namespace

Explained explain(const Puzzle& puzzle, const std::optional<std::string>& hypothesis, const LayerNames& show,
                  Job& job) {
  Explained result;
  const auto assumed = hypothesis ? std::optional(read_hypothesis(*hypothesis, puzzle)) : std::nullopt;
  if (assumed) result.hypothesis = spell_hypothesis(*assumed, puzzle);
  const Answer answer = answer_query(puzzle, show, job, [&] {
    result.explanation = satoku::explain(puzzle, job, assumed);
    return result.explanation.outcome;
  });
  result.views = answer.views;
  if (!assumed || result.explanation.broken_anyway) result.verdict = answer.outcome.verdict;
  return result;
}

}  // namespace satoku::app
