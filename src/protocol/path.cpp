// A solving path, and a test solve. Each step carries its marks, which the page hands back to have it drawn, so nothing
// is kept here.
#include "steps/path.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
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

Json cells_of(const PencilMarks& marks) {
  return cells_json(each(marks, [](const auto& mark) { return mark.first; }));
}

void send_mistakes(const Mistakes& mistakes, const Desk& desk) {
  desk.emit({{"event", "mistakes"},
             {"wrong", cells_of(mistakes.wrong)},
             {"conflicting", cells_of(mistakes.conflicting)},
             {"isBroken", mistakes.puzzle_is_broken}});
}

// As a player sees it: only the digits that are right lift the fog.
void send_players_board(Puzzle puzzle, const PlacedDigits& digits, const Desk& desk) {
  if (puzzle.shown.fog) {
    const Outcome outcome = digits.empty() ? Outcome() : solve(puzzle, desk.job);
    std::set<Cell> right;
    for (const auto& [cell, digit] : digits) {
      if (!outcome.solutions.empty() && outcome.solutions[0][puzzle.geometry.index_of(cell)] == digit)
        right.insert(cell);
    }
    puzzle.shown.fog = Fog{lit_cells(puzzle, right), std::vector<Reveal>()};
  }
  send_board("play", puzzle, {.veil = scene::Veil::thick}, desk);
}

void send_hint(const Puzzle& puzzle, const PencilMarks& marks, const Desk& desk) {
  const steps::Path path = app::solving_path(puzzle, {.hint = true, .marks = marks}, desk.job);
  if (path.verdict == steps::Path::Verdict::unknown) throw Interrupted();
  if (path.verdict == steps::Path::Verdict::none || path.steps.empty()) {
    if (path.verdict != steps::Path::Verdict::stuck) return send_mistakes(find_mistakes(puzzle, marks, desk.job), desk);
    return desk.emit({{"event", "hint"}, {"text", path_story(path, puzzle)}, {"cells", Json::array()}});
  }
  const auto texts = each(path.steps, step_text);
  desk.emit({{"event", "hint"},
             {"text", fmt::to_string(fmt::join(texts, " "))},
             {"cells", cells_json(path.steps.back().concluded_at)}});
  if (puzzle.shown.fog) return;  // a step's picture shows what lies under it
  scene::StepMarks shown = app::step_marks(path, path.steps.size() - 1, puzzle);
  shown.text = "The cells that the hint is about.";
  send_board("hint", puzzle, {.step = shown}, desk);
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

void play(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  Board(puzzle, desk.job.stop()).require_clues();
  PlacedDigits placed;
  PencilMarks marks;
  for (const Json& entry : request.at("entries")) {
    const Cell cell = cells_in(Json::array({entry.at("cell")}), puzzle.geometry).front();
    const Domain digits(entry.at("digits").get<std::vector<int>>());
    if (digits.empty() || !std::ranges::all_of(digits, [&](int one) { return puzzle.geometry.values().contains(one); }))
      throw InputError(to_string(cell) + " cannot hold that", "empty the cell");
    marks.emplace_back(cell, digits);
    if (!entry.value("isPencil", false)) placed.emplace_back(cell, digits.min());
  }
  send_players_board(puzzle, placed, desk);
  const std::string ask = request.value("ask", "");
  if (ask == "hint") send_hint(puzzle, marks, desk);
  if (ask == "mistakes") send_mistakes(find_mistakes(puzzle, marks, desk.job), desk);
}

void show_step(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  Board(puzzle, desk.job.stop()).require_clues();
  send_board("step", puzzle, {.step = marks_in(request.at("marks"), puzzle.geometry)}, desk);
}

}  // namespace satoku::protocol
