// A solving path. Each step carries its marks, which the page hands back to have it drawn, so nothing is kept here.
#include "steps/path.hpp"

#include <array>
#include <utility>
#include "app/render.hpp"
#include "app/solving_path.hpp"
#include "encodings/model/expressions.hpp"
#include "protocol/uses.hpp"
#include "report/steps.hpp"
#include "steps/effort.hpp"

namespace satoku::protocol {
namespace {

using Marks = scene::StepMarks;
constexpr std::array<std::pair<const char*, Cells Marks::*>, 10> cell_lists{{{"houses", &Marks::houses},
                                                                             {"cells", &Marks::cells},
                                                                             {"premises", &Marks::premises},
                                                                             {"chain", &Marks::chain},
                                                                             {"shaded", &Marks::shaded},
                                                                             {"unshaded", &Marks::unshaded},
                                                                             {"links", &Marks::links},
                                                                             {"walls", &Marks::walls},
                                                                             {"gaps", &Marks::gaps},
                                                                             {"arrows", &Marks::arrows}}};

template <class Value>
Json entries_json(const std::vector<std::pair<Cell, Value>>& entries) {
  return {{"at", cells_json(each(entries, [](const auto& one) { return one.first; }))},
          {"values", each(entries, [](const auto& one) { return one.second; })}};
}

template <class Value>
std::vector<std::pair<Cell, Value>> entries_in(const Json& json, const Geometry& board) {
  std::vector<std::pair<Cell, Value>> entries;
  for (const Cell cell : cells_in(json.at("at"), board))
    entries.emplace_back(cell, json.at("values").at(entries.size()).template get<Value>());
  return entries;
}

Json marks_json(const scene::Overlay& overlay, const Geometry& board) {
  const scene::StepMarks& marks = *overlay.step;
  const auto digits_left = [&](Cell cell) {
    return each(overlay.candidates[cell.row - 1][cell.column - 1].possible,
                [](const Candidate& one) { return one.value; });
  };
  Json json{{"left", each(board.cells(), digits_left)},
            {"clues", marks.clues},
            {"lit", cells_json({marks.lit.begin(), marks.lit.end()})},
            {"removed", entries_json(marks.removed)},
            {"placed", entries_json(marks.placed)},
            {"numbers", entries_json(marks.numbers)},
            {"numbersName", marks.numbers_name},
            {"shadingName", marks.shading_name}};
  for (const auto& [key, member] : cell_lists) json[key] = cells_json(marks.*member);
  return json;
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
  scene::StepMarks& marks =
      overlay.step.emplace(scene::StepMarks{.text = "The cells that the step is about.",
                                            .clues = json.at("clues"),
                                            .removed = entries_in<int>(json.at("removed"), board),
                                            .placed = entries_in<int>(json.at("placed"), board),
                                            .numbers = entries_in<std::string>(json.at("numbers"), board),
                                            .numbers_name = json.at("numbersName"),
                                            .shading_name = json.at("shadingName"),
                                            .lit = {lit.begin(), lit.end()}});
  for (const auto& [key, member] : cell_lists) marks.*member = cells_in(json.at(key), board);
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
