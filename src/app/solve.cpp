#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "language/expression/program.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/suggest.hpp"
#include "rules/registry.hpp"

namespace satoku::app {
namespace {

std::shared_ptr<const Layer> layer_to_show(const Puzzle& puzzle, const std::string& name) {
  std::vector<std::string> names;
  std::shared_ptr<const Layer> found;
  for (const auto& layer : puzzle.layers.empty() ? all_layers() : puzzle.layers) {
    if (layer->name == clue_name(name)) found = layer;  // a later one shadows an earlier one
    names.push_back(layer->name);
  }
  if (found) return found;
  throw InputError(fmt::format("there is no layer '{}' to show", name),
                   suggest(name, names, fmt::format("the layers are {}", fmt::join(names, ", "))));
}

// The cells that the setting tool's solution fills with another digit.
Cells cells_unlike_stored(const Puzzle& puzzle, const SolutionView& solution) {
  Cells cells;
  auto stored = puzzle.open.stored_solution.begin();
  for (const Cell cell : puzzle.geometry.cells()) {
    const int ours = solution.grid[cell.row - 1][cell.column - 1];
    if ((stored++)->value_or(ours) != ours) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

std::vector<std::shared_ptr<const Layer>> layers_named(const Puzzle& puzzle, const LayerNames& names) {
  std::vector<std::shared_ptr<const Layer>> layers;
  for (const std::string& name : names) {
    const auto is_shown_anyway = [&](const Unknown& unknown) {
      return has_edges(unknown.form) && clue_name(unknown.name) == clue_name(name);
    };
    if (std::ranges::any_of(puzzle.unknowns, is_shown_anyway)) continue;
    auto layer = layer_to_show(puzzle, name);
    if (std::ranges::find(layers, layer) == layers.end()) layers.push_back(std::move(layer));
  }
  return layers;
}

Answer answer_query(const Puzzle& puzzle, const LayerNames& show, Job& job, const std::function<Outcome()>& query) try {
  const Viewer viewer(puzzle, layers_named(puzzle, show), job.stop());
  Answer answer{query()};
  job.enter(Stage::writing);
  for (const Assignment& solution : answer.outcome.solutions) answer.views.push_back(viewer.view(solution));
  if (answer.views.empty() || puzzle.open.stored_solution.empty()) return answer;
  answer.unlike_stored = cells_unlike_stored(puzzle, answer.views.front());
  answer.is_stored = answer.unlike_stored.empty();
  return answer;
} catch (const Interrupted&) {
  return {};
}

Answer solve(const Puzzle& puzzle, const LayerNames& show, Job& job, std::optional<std::uint64_t> seed) {
  return answer_query(puzzle, show, job,
                      [&] { return seed ? solve_at_random(puzzle, job, *seed) : satoku::solve(puzzle, job); });
}

Answer unique(const Puzzle& puzzle, const LayerNames& show, Job& job) {
  return answer_query(puzzle, show, job, [&] { return prove_unique(puzzle, job); });
}

Puzzle settled(Puzzle puzzle, const Answer& proof) {
  if (may_be_settled(puzzle)) puzzle.open.is_settled = proof.outcome.verdict == Verdict::unique && proof.is_stored;
  return puzzle;
}

Puzzle settled(Puzzle puzzle, Job& job) {
  if (!may_be_settled(puzzle) || has_blank(puzzle)) return puzzle;
  Job aside(job.stop(), job.solver());
  const Answer proof = unique(puzzle, {}, aside);
  return settled(std::move(puzzle), proof);
}

}  // namespace satoku::app
