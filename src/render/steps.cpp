#include "render/steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "render/caveat.hpp"
#include "render/clues.hpp"
#include "render/grid.hpp"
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

std::string pencil_text(const steps::Path& path, const Geometry& geometry) {
  const std::vector<Domain> left = steps::values_left(path, geometry, path.steps.size());
  TextRows rows(static_cast<std::size_t>(geometry.height),
                std::vector<std::string>(static_cast<std::size_t>(geometry.width)));
  for (const Cell cell : geometry.cells()) {
    const Domain& digits = left[geometry.index_of(cell)];
    rows[cell.row - 1][cell.column - 1] =
        digits.empty() ? "-" : fmt::to_string(fmt::join(digits.values(), geometry.digits.max() > 9 ? "," : ""));
  }
  return draw_text_grid(rows, geometry.boxes);
}

std::vector<std::string> spell_placed(const PlacedDigits& digits, const char* is) {
  return each(digits, [&](const std::pair<Cell, int>& placed) {
    return fmt::format("{}{}{}", to_string(placed.first), is, placed.second);
  });
}

std::string mistakes_text(const Mistakes& mistakes) {
  if (mistakes.wrong.empty()) {
    return fmt::format("Mistake: no solution has {} together, though each is in some solution.\n",
                       fmt::join(spell_placed(mistakes.conflicting, "="), " and "));
  }
  return fmt::format("Mistake{}: no solution has {}.\n", mistakes.wrong.size() > 1 ? "s" : "",
                     fmt::join(spell_placed(mistakes.wrong, "="), " or "));
}

std::string ending_text(const steps::Path& path) {
  if (path.mistakes.blames_digits()) return mistakes_text(path.mistakes);
  if (path.verdict == steps::Path::Verdict::none && path.steps.empty())
    return "No solution: 'satoku explain' names the clues that conflict.\n";
  const std::string steps = counted(path.steps.size(), "step");
  if (path.verdict == steps::Path::Verdict::solved) return fmt::format("Solved in {}.\n", steps);
  if (path.verdict == steps::Path::Verdict::none) return fmt::format("No solution: a contradiction after {}.\n", steps);
  if (path.verdict == steps::Path::Verdict::unknown) return fmt::format("Unknown: stopped after {}.\n", steps);
  const char* const why = !path.hidden_help.empty() ? "the fog blocks the way"
                          : path.is_cut_short       ? "the next is larger than allowed"
                                                    : "nothing more follows, so there are several solutions";
  return fmt::format("Stuck after {}: {}.\n", steps, why);
}

}  // namespace

std::string path_summary(const steps::Path& path, const Puzzle& puzzle, const Palette& palette) {
  std::string text = with_caveat(ending_text(path), puzzle);
  if (!path.hidden_help.empty()) text += "The next step needs:\n" + clues_text(puzzle, path.hidden_help, palette);
  if (path.steps.empty()) return text;

  const int hardest = steps::hardest(path);
  std::vector<std::size_t> largest;
  for (std::size_t i = 0; i < path.steps.size(); ++i) {
    if (path.steps[i].size == hardest) largest.push_back(i + 1);
  }
  const auto break_in = std::ranges::find_if(path.steps, [](const steps::Deduction& step) { return step.size > 1; });
  if (break_in == path.steps.end()) {
    text += "No break-in: every step has size 1.\n";
  } else {
    text += fmt::format("Break-in: step {}, the first above size 1.\nHardest: size {}, at step{} {}.\n",
                        break_in - path.steps.begin() + 1, hardest, largest.size() > 1 ? "s" : "",
                        fmt::join(largest, ", "));
  }
  text += fmt::format("Effort: {}\n", steps::effort(path, puzzle.geometry));
  if (path.unused.empty()) return text;
  return text + "The path never uses:\n" + clues_text(puzzle, path.unused, palette);
}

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
              {"effort", steps::effort(path, puzzle.geometry)},
              {"grid", placed_json(path, puzzle.geometry)}};
  if (path.verdict == steps::Path::Verdict::solved) result["unused"] = clues_json(puzzle, path.unused);
  if (path.mistakes.blames_digits()) result["mistakes"] = spell_placed(path.mistakes.wrong, " == ");
  if (!path.mistakes.conflicting.empty()) result["conflicting"] = spell_placed(path.mistakes.conflicting, " == ");
  if (!path.hidden_help.empty()) result["hidden_help"] = clues_json(puzzle, path.hidden_help);
  return result;
}

std::string path_text(const steps::Path& path, const Puzzle& puzzle, const Palette& palette) {
  std::string text = path_summary(path, puzzle, palette);
  const std::vector<std::string> texts = steps::wording_of(path, puzzle);
  if (!texts.empty()) text += "\nstep size\n";
  for (std::size_t i = 0; i < texts.size(); ++i)
    text += fmt::format("{:>4} {:>4}  {}\n", i + 1, path.steps[i].size, wrapped(harmless(texts[i]), 11));
  return path.subjects.empty() ? text : text + '\n' + pencil_text(path, puzzle.geometry);
}

std::string hint_text(const steps::Path& path, const Puzzle& puzzle, const Palette& palette) {
  if (path.steps.empty()) return path_summary(path, puzzle, palette);
  return with_caveat(wrapped(harmless(steps::wording_of(path, puzzle).front()), 0) + '\n', puzzle);
}

}  // namespace satoku
