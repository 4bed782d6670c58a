// A solving path. Each step carries its marks, which the page hands back to have it drawn, so nothing is kept here.
#include "steps/path.hpp"

#include <algorithm>

#include "app/uses.hpp"
#include "protocol/uses.hpp"
#include "report/results.hpp"
#include "steps/effort.hpp"

namespace satoku {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cell, row, column)
}

namespace satoku::scene {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StepMarks, left, clues, houses, cells, premises, chain, removed, placed, numbers,
                                   numbers_name, shaded, unshaded, shading_name, links, walls, gaps, arrows, lit)
}

namespace satoku::protocol {
namespace {

bool is_on_board(const nlohmann::json& marks, const Geometry& board) {
  if (marks.contains("row")) return board.contains(marks.get<Cell>());
  return marks.is_primitive() || std::ranges::all_of(marks, [&](const auto& part) { return is_on_board(part, board); });
}

scene::StepMarks marks_in(const nlohmann::json& json, const Geometry& board) {
  auto marks = json.get<scene::StepMarks>();
  const auto is_digit = [values = board.values()](int value) { return values.contains(value); };
  const auto are_digits = [&](const std::vector<int>& left) { return std::ranges::all_of(left, is_digit); };
  if (!is_on_board(marks, board) || marks.left.size() != board.cells().size() ||
      !std::ranges::all_of(marks.left, are_digits))
    throw InputError("the step is about another board", "reload the page");
  marks.text = "The cells that the step is about.";
  return marks;
}

}  // namespace

void find_path(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const steps::Path path = app::solving_path(puzzle, {}, desk.job);
  Json list = Json::array();
  for (std::size_t index = 0; index < path.steps.size(); ++index) {
    list += {{"text", path.steps[index].text},
             {"size", path.steps[index].size},
             {"marks", nlohmann::json(app::step_marks(path, index, puzzle))}};
  }
  desk.emit({{"event", "path"}, {"summary", path_summary(path, puzzle, {})}, {"steps", list}});
  if (path.verdict != steps::Path::Verdict::solved) return;
  desk.emit({{"event", "difficulty"}, {"level", to_string(path.difficulty)}});
}

void show_step(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  Board(puzzle, desk.job.stop()).require_clues();
  send_board("step", puzzle, {.step = marks_in(request.at("marks"), puzzle.geometry)}, desk);
}

}  // namespace satoku::protocol
