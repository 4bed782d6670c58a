// A solving path. Each step carries its marks, which the page hands back to have it drawn, so nothing
// is kept here.
#include "steps/path.hpp"

#include <algorithm>

#include "app/uses.hpp"
#include "protocol/uses.hpp"
#include "report/results.hpp"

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
  std::size_t sent = 0;
  const auto send_new_steps = [&](const steps::Path& path) {
    Json list = Json::array();
    for (; sent < path.steps.size(); ++sent) {
      list += {{"text", step_text(path.steps[sent])},
               {"size", path.steps[sent].size},
               {"marks", nlohmann::json(app::step_marks(path, sent, puzzle))}};
    }
    desk.emit({{"event", "steps"}, {"steps", list}});
  };
  const steps::Path path = app::solving_path(puzzle, {.on_progress = send_new_steps}, desk.job);
  send_new_steps(path);
  desk.emit({{"event", "path"},
             {"unused", path.unused},
             {"hiddenHelp", path.hidden_help},
             {"summary", path_story(path, puzzle)},
             {"difficulty", path.verdict == steps::Path::Verdict::solved ? to_string(path.difficulty) : ""}});
}

void show_step(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  Board(puzzle, desk.job.stop()).require_clues();
  send_board("step", puzzle, {.step = marks_in(request.at("marks"), puzzle.geometry)}, desk);
}

}  // namespace satoku::protocol
