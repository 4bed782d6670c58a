// A solving path. Each step carries its marks, which the page hands back to have it drawn, so nothing is kept here.
#include "steps/path.hpp"

#include "app/render.hpp"
#include "app/solving_path.hpp"
#include "encodings/model/expressions.hpp"
#include "protocol/uses.hpp"
#include "render/steps.hpp"
#include "steps/effort.hpp"

namespace satoku::protocol {
namespace {

Json marks_json(const scene::Overlay& overlay, const Geometry& board) {
  const scene::StepMarks& marks = *overlay.step;
  const auto digits_left = [&](Cell cell) {
    return each(overlay.candidates[cell.row - 1][cell.column - 1].possible,
                [](const Candidate& one) { return one.value; });
  };
  return {{"left", each(board.cells(), digits_left)},
          {"clues", marks.clues},
          {"houses", cells_json(marks.houses)},
          {"cells", cells_json(marks.cells)},
          {"premises", cells_json(marks.premises)},
          {"chain", cells_json(marks.chain)},
          {"lit", cells_json({marks.lit.begin(), marks.lit.end()})},
          {"removedFrom", cells_json(each(marks.removed, [](const auto& one) { return one.first; }))},
          {"removed", each(marks.removed, [](const auto& one) { return one.second; })}};
}

scene::Overlay overlay_in(const Json& json, const Geometry& board) {
  scene::Overlay overlay;
  overlay.candidates.assign(board.height, std::vector<CellCandidates>(board.width));
  for (const Cell cell : board.cells()) {
    for (const int digit : json.at("left").at(board.index_of(cell)).get<std::vector<int>>()) {
      if (board.values().contains(digit)) overlay.candidates[cell.row - 1][cell.column - 1].possible.push_back({digit});
    }
  }
  const Cells lit = cells_in(json.at("lit"), board);
  scene::StepMarks& marks = overlay.step.emplace(scene::StepMarks{.text = "The cells that the step is about.",
                                                                  .clues = json.at("clues"),
                                                                  .houses = cells_in(json.at("houses"), board),
                                                                  .cells = cells_in(json.at("cells"), board),
                                                                  .premises = cells_in(json.at("premises"), board),
                                                                  .chain = cells_in(json.at("chain"), board),
                                                                  .lit = {lit.begin(), lit.end()}});
  for (const Cell cell : cells_in(json.at("removedFrom"), board))
    marks.removed.emplace_back(cell, json.at("removed").at(marks.removed.size()).get<int>());
  return overlay;
}

}  // namespace

void find_path(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const steps::Path path = app::solving_path(puzzle, {}, desk.job);
  Json list = Json::array();
  for (std::size_t index = 0; index < path.steps.size(); ++index) {
    list += {{"text", path.steps[index].text},
             {"size", path.steps[index].size},
             {"marks", marks_json(app::step_overlay(path, index, puzzle), puzzle.geometry)}};
  }
  desk.emit({{"event", "path"}, {"summary", path_summary(path, puzzle, {})}, {"steps", list}});
  if (path.verdict != steps::Path::Verdict::solved) return;
  desk.emit({{"event", "difficulty"}, {"level", to_string(steps::difficulty_of(puzzle, desk.job))}});
}

void show_step(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  Board(puzzle, desk.job.stop()).require_clues();
  send_board("step", puzzle, overlay_in(request.at("marks"), puzzle.geometry), desk);
}

}  // namespace satoku::protocol
