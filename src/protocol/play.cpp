// A test solve. The page hands in the player's digits each time, so nothing is kept here.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "protocol/uses.hpp"
#include "report/results.hpp"

namespace satoku::protocol {
namespace {

Json cells_of(const PencilMarks& marks) {
  return cells_json(each(marks, [](const auto& mark) { return mark.first; }));
}

void send_mistakes(const Mistakes& mistakes, const Desk& desk) {
  desk.emit({{"event", "mistakes"},
             {"wrong", cells_of(mistakes.wrong)},
             {"conflicting", cells_of(mistakes.conflicting)},
             {"isBroken", mistakes.puzzle_is_broken}});
}

void send_repeats(const Puzzle& puzzle, const PlacedDigits& placed, const Desk& desk) {
  std::map<Cell, int> digits(placed.begin(), placed.end());
  for (const Clue& clue : puzzle.clues) {
    if (const Domain* given = given_digits(clue); given != nullptr && given->fixed())
      digits[clue.groups.front().front()] = given->min();
  }
  std::set<Cell> repeats;
  for (const House& house : puzzle.geometry.houses()) {
    std::map<int, Cells> places;
    for (const Cell cell : house.cells) {
      if (digits.contains(cell) && puzzle.geometry.digits.contains(digits[cell])) places[digits[cell]].push_back(cell);
    }
    for (const auto& [digit, cells] : places) {
      if (cells.size() > 1) repeats.insert(cells.begin(), cells.end());
    }
  }
  desk.emit({{"event", "repeats"}, {"cells", cells_json({repeats.begin(), repeats.end()})}});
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
  send_repeats(puzzle, placed, desk);
  send_players_board(puzzle, placed, desk);
  const std::string ask = request.value("ask", "");
  if (ask == "hint") send_hint(puzzle, marks, desk);
  if (ask == "mistakes") send_mistakes(find_mistakes(puzzle, marks, desk.job), desk);
}

}  // namespace satoku::protocol
