#include "render/steps.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/write.hpp"
#include "render/clues.hpp"
#include "steps/effort.hpp"
#include "steps/knowledge.hpp"
#include "steps/wording.hpp"

namespace satoku {
namespace {

const char* verdict_name(steps::Path::Verdict verdict) {
  return std::array{"solved", "stuck", "none", "unknown"}.at(static_cast<std::size_t>(verdict));
}

// A row or a column is one run.
std::string house_as_clue(const Cells& cells) {
  const Cell first = cells.front();
  const Cell last = cells.back();
  const auto length = static_cast<std::size_t>(last.row - first.row + last.column - first.column) + 1;
  if (cells.size() > 1 && length == cells.size() && (first.row == last.row || first.column == last.column))
    return fmt::format("distinct {}-{}", to_string(first), to_string(last));
  return fmt::format("distinct {}", fmt::join(each(cells, [](Cell cell) { return to_string(cell); }), " "));
}

Json uses_json(const steps::Deduction& step, const Puzzle& puzzle, const std::vector<House>& houses) {
  Json uses = clues_json(puzzle, step.clues);
  for (const std::size_t house : step.houses)
    uses.push_back(
        {{"line", 0}, {"column", 0}, {"name", houses[house].name}, {"text", house_as_clue(houses[house].cells)}});
  return uses;
}

Json placed_json(const steps::Path& path, const Geometry& geometry) {
  std::vector<std::vector<Json>> rows(static_cast<std::size_t>(geometry.height),
                                      std::vector<Json>(static_cast<std::size_t>(geometry.width)));
  for (const steps::Fact& fact : steps::placements(path, path.steps.size())) {
    if (fact.subject >= geometry.cells().size()) continue;
    const Cell cell = geometry.cells()[fact.subject];
    rows[cell.row - 1][cell.column - 1] = fact.value;
  }
  return rows;
}

}  // namespace

Json path_json(const steps::Path& path, const Puzzle& puzzle) {
  const std::vector<House> houses = puzzle.geometry.houses();
  const std::vector<std::string> texts = steps::wording_of(path, puzzle);
  Json list = Json::array();
  for (const steps::Deduction& step : path.steps) {
    std::vector<std::string> facts;
    for (const auto* part : {&step.facts, &step.settled}) {
      for (const steps::Fact& fact : *part) facts.push_back(steps::expression_of(fact, path.subjects[fact.subject]));
    }
    if (facts.empty()) facts = {"false"};
    Json entry{
        {"facts", facts}, {"uses", uses_json(step, puzzle, houses)}, {"size", step.size}, {"text", texts[list.size()]}};
    if (step.partly_hidden) entry["partly_hidden"] = true;
    list.push_back(std::move(entry));
  }
  Json result{{"verdict", verdict_name(path.verdict)},
              {"steps", list},
              {"hardest", steps::hardest(path)},
              {"effort", steps::effort(path)},
              {"grid", placed_json(path, puzzle.geometry)}};
  if (!path.hidden_help.empty()) result["hidden_help"] = clues_json(puzzle, path.hidden_help);
  return result;
}

std::string path_text(const steps::Path& path, const Puzzle& puzzle, const Palette& /*palette*/) {
  std::string text;
  const std::vector<std::string> texts = steps::wording_of(path, puzzle);
  for (std::size_t i = 0; i < texts.size(); ++i)
    text += fmt::format("{:>3}. [{}] {}\n", i + 1, path.steps[i].size, harmless(texts[i]));
  return text + verdict_name(path.verdict) + '\n';
}

}  // namespace satoku
