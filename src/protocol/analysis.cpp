// The questions about a puzzle. Each result goes out as soon as it is known.

#include <utility>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "protocol/uses.hpp"
#include "queries/candidates.hpp"
#include "report/caveat.hpp"

namespace satoku::protocol {
namespace {

void send_conflict(const Puzzle& puzzle, const Desk& desk) {
  const Explanation explanation = explain(puzzle, desk.job);
  if (explanation.outcome.verdict != Verdict::none) throw Interrupted();
  desk.emit({{"event", "conflict"}, {"clues", explanation.conflict}, {"complete", explanation.minimal}});
  if (!explanation.conflict.empty()) send_board("conflict", puzzle, {.conflict = explanation.conflict}, desk);
}

// First without the digits that would make it unique, since those take far longer.
void send_candidates(const Puzzle& puzzle, const Desk& desk) {
  const auto show = [&](const Candidates& found) {
    send_board("candidates", puzzle, {.candidates = found.digits, .drawings = found.drawings}, desk);
  };
  const Candidates plain = find_candidates(puzzle, desk.job, {}, std::nullopt, show);
  if (!plain.digits.empty()) show(plain);
  if (plain.verdict == Verdict::unknown) throw Interrupted();
  const Candidates counted = find_candidates(puzzle, desk.job, {}, 1);
  if (counted.verdict == Verdict::unknown) throw Interrupted();
  show(counted);
  Json deciders = Json::array();
  for (const Cell cell : puzzle.geometry.cells()) {
    for (const Candidate& candidate : entry_at(counted.digits, cell).possible) {
      if (candidate.makes_unique()) deciders += {{"cell", {cell.row, cell.column}}, {"digit", candidate.value}};
    }
  }
  desk.emit({{"event", "deciders"}, {"givens", deciders}});
}

std::optional<std::string> optional_text(const Json& request, const char* key) {
  return request.contains(key) ? std::optional(request[key].get<std::string>()) : std::nullopt;
}

}  // namespace

void analyse(const Json& request, const Desk& desk) {
  Puzzle puzzle = puzzle_in(request, desk);
  desk.job.enter(Stage::building);
  Board(puzzle, desk.job.stop()).require_clues();  // some clues are found faulty only now
  Json outline = outline_event(puzzle, desk);
  outline["isForeign"] = is_other_format(request["text"].get_ref<const std::string&>());
  desk.emit(outline);
  send_board("clues", puzzle, {}, desk);

  const app::Answer answer = app::unique(puzzle, {}, desk.job);
  const Verdict verdict = answer.outcome.verdict;
  puzzle = app::settled(std::move(puzzle), answer);
  if (verdict != Verdict::unknown) {
    desk.emit({{"event", "verdict"},
               {"verdict", is_open(puzzle) ? "incomplete" : to_string(verdict)},
               {"asRead", is_open(puzzle) ? incomplete_text(verdict, answer.is_stored, puzzle) : ""},
               {"sameDigits", answer.outcome.same_digits},
               {"code", verdict == Verdict::unique ? answer.views.front().code : ""}});
  }
  if (!answer.views.empty()) send_board("solution", puzzle, {.solutions = {answer.views.front()}}, desk);
  if (verdict == Verdict::unknown) throw Interrupted();
  if (verdict == Verdict::none) send_conflict(puzzle, desk);
  if (verdict != Verdict::multiple) return;
  send_board("difference", puzzle, {.solutions = answer.views}, desk);
  send_candidates(puzzle, desk);
}

void count(const Json& request, const Desk& desk) {
  const Tally tally = count_solutions(puzzle_in(request, desk), desk.job);
  desk.emit({{"event", "count"}, {"solutions", tally.solutions}, {"complete", tally.complete}});
}

void find_spare(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const Redundancy found = app::minimize(puzzle, std::nullopt, desk.job).redundancy;
  if (found.outcome.verdict == Verdict::unknown) throw Interrupted();
  if (found.outcome.verdict != Verdict::unique)
    throw InputError("only a unique puzzle has spare clues", "make it unique first");
  desk.emit({{"event", "spare"}, {"clues", found.redundant}, {"complete", found.complete}});
  if (!found.redundant.empty()) send_board("spare", puzzle, {.spare = found.redundant}, desk);
}

void show_solution(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const app::Picture picture = app::render(puzzle,
                                           {.overlay = "solution",
                                            .cycle = optional_text(request, "cycle"),
                                            .pointer = optional_text(request, "pointer"),
                                            .layer = optional_text(request, "layer")},
                                           desk.job);
  if (picture.stopped) throw Interrupted();
  if (picture.svg.empty()) throw InputError("there is no solution to show", "mend the conflict first");
  desk.emit(board_event("detail", picture.scene));
}

}  // namespace satoku::protocol
