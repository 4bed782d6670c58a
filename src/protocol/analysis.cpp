// The questions about a puzzle. Each result goes out as soon as it is known.

#include <utility>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "language/write.hpp"
#include "protocol/uses.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/validate.hpp"
#include "queries/candidates.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku::protocol {
namespace {

void send_conflict(const Puzzle& puzzle, const Explanation& explanation, const Desk& desk) {
  if (explanation.outcome.verdict != Verdict::none) throw Interrupted();
  desk.emit({{"event", "conflict"}, {"clues", explanation.conflict}, {"complete", explanation.minimal}});
  if (!explanation.conflict.empty()) send_board("conflict", puzzle, {.conflict = explanation.conflict}, desk);
}

// First without the digits that would make it unique, since those take far longer.
void send_candidates(const Puzzle& puzzle, const Desk& desk) {
  const auto show = [&](const Candidates& found) {
    send_board("candidates", puzzle, {.candidates = found.digits, .drawings = found.drawings}, desk);
  };
  const Candidates plain = find_candidates(puzzle, desk.job, {.on_progress = show});
  if (!plain.digits.empty()) show(plain);
  if (plain.verdict == Verdict::unknown) throw Interrupted();
  const Candidates counted = find_candidates(puzzle, desk.job, {.count_limit = 1});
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

// Of each `?`, as they are found. The grid's candidates come with them, unless only some clues are asked about.
Verdict send_values(const Puzzle& puzzle, const Json& request, std::optional<std::size_t> only_from, const Desk& desk) {
  const auto show = [&](const Candidates& found) {
    desk.emit({{"event", "values"}, {"open", open_json(found, puzzle)}});
    if (!only_from && found.verdict != Verdict::none)
      send_board("candidates", puzzle, {.candidates = found.digits, .drawings = found.drawings}, desk);
  };
  const std::uint64_t counts = request.value("counts", std::uint64_t{0});
  const Candidates found = find_candidates(puzzle, desk.job,
                                           {.count_limit = counts > 0 ? std::optional(counts) : std::nullopt,
                                            .is_each_alone = request.value("each", false),
                                            .only_from = only_from,
                                            .on_progress = show});
  show(found);
  if (found.verdict == Verdict::unknown) throw Interrupted();
  return found.verdict;
}

void analyse_blanks(const Puzzle& puzzle, const Json& request, const Desk& desk) {
  const bool is_solved = send_values(puzzle, request, std::nullopt, desk) == Verdict::solved;
  desk.emit(
      {{"event", "verdict"},
       {"verdict", "incomplete"},
       {"asRead", is_solved ? "Each ? is still to be filled." : "No value that was tried for a ? leaves a solution."},
       {"sameDigits", false},
       {"code", ""}});
}

// A unique puzzle may still be one that nobody can finish.
void warn_of_fog(const Puzzle& puzzle, const Desk& desk) {
  const steps::Path path = app::solving_path(puzzle, {}, desk.job);
  if (path.verdict == steps::Path::Verdict::unknown) throw Interrupted();
  if (path.verdict == steps::Path::Verdict::stuck) desk.emit({{"event", "fogged"}, {"steps", path.steps.size()}});
}

// The lines that have no error still make a board to work on, as a jigsaw that is half drawn must.
void send_sound_lines(const Json& request, const Desk& desk) try {
  const Manuscript text = manuscript_in(request, desk);
  if (!text.has_board()) return;
  Board(with_blanks_muted(text.puzzle()), desk.job.stop()).require_clues();
  const Json board = board_event("clues", scene::compose(text.puzzle()));
  Json outline = outline_event(text.puzzle(), desk);
  outline.update({{"hasErrors", true}, {"faultyLines", text.faulty_lines().size()}});
  desk.emit(outline);
  desk.emit(board);
} catch (const InputError&) {
  return;  // the first error is reported
}

Puzzle built_puzzle(const Json& request, const Desk& desk) try {
  Puzzle puzzle = puzzle_in(request, desk, true);
  desk.job.enter(Stage::building);
  Board(with_blanks_muted(puzzle), desk.job.stop()).require_clues();  // some clues are found faulty only now
  return puzzle;
} catch (const InputError&) {
  send_sound_lines(request, desk);
  throw;
}

Puzzle outlined_puzzle(const Json& request, const Desk& desk) {
  Puzzle puzzle = built_puzzle(request, desk);
  Json outline = outline_event(puzzle, desk);
  outline["isForeign"] = is_other_format(request["text"].get_ref<const std::string&>());
  desk.emit(outline);
  send_board("clues", puzzle, {}, desk);
  return puzzle;
}

std::optional<std::string> optional_text(const Json& request, const char* key) {
  return request.contains(key) ? std::optional(request[key].get<std::string>()) : std::nullopt;
}

}  // namespace

// With `isOutlined`, the page has the outline and the clues' picture already, from another racer.
void analyse(const Json& request, const Desk& desk) {
  Puzzle puzzle = request.value("isOutlined", false) ? puzzle_in(request, desk, true) : outlined_puzzle(request, desk);
  if (has_blank(puzzle)) return analyse_blanks(puzzle, request, desk);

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
  if (verdict == Verdict::none) send_conflict(puzzle, explain(puzzle, desk.job), desk);
  if (verdict == Verdict::unique && puzzle.shown.fog) warn_of_fog(puzzle, desk);
  if (verdict != Verdict::multiple) return;
  send_board("difference", puzzle, {.solutions = answer.views}, desk);
  send_candidates(puzzle, desk);
}

void find_values(const Json& request, const Desk& desk) {
  Puzzle puzzle = puzzle_in(request, desk, true);
  if (request.contains("replace")) {
    const auto replaced = request["replace"].get<std::size_t>();
    if (replaced >= puzzle.clues.size()) throw InputError("the text has no such clue", "choose it again");
    puzzle.clues.erase(puzzle.clues.begin() + static_cast<std::ptrdiff_t>(replaced));
  }
  const std::size_t first = puzzle.clues.size();
  for (Clue& clue : clues_in(request.at("clue"), puzzle)) {
    if (first_open(clue) == nullptr) throw InputError("this clue has no '?'", "write one for the value to find");
    validate(clue, puzzle);
    clue.text = write_clue(puzzle, clue);
    puzzle.clues.push_back(std::move(clue));
  }
  send_values(puzzle, request, first, desk);
}

void suppose(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const app::Explained result = app::explain(puzzle, request.at("that").get<std::string>(), {}, desk.job);
  const Verdict verdict = result.explanation.outcome.verdict;
  if (verdict == Verdict::unknown) throw Interrupted();
  desk.emit({{"event", "supposition"},
             {"words", result.hypothesis},
             {"isPossible", verdict == Verdict::solved},
             {"isBrokenAnyway", result.explanation.broken_anyway}});
  if (verdict == Verdict::none) return send_conflict(puzzle, result.explanation, desk);
  send_board("detail", puzzle, {.solutions = result.views}, desk);
}

void count(const Json& request, const Desk& desk) {
  const Tally tally = count_solutions(puzzle_in(request, desk), desk.job);
  desk.emit({{"event", "count"}, {"solutions", tally.solutions}, {"complete", tally.complete}});
}

void estimate_count(const Json& request, const Desk& desk) {
  const double seconds = request.value("seconds", usual_seconds_of_estimate);
  if (seconds <= 0) throw InputError("an estimate needs some time", "give seconds above 0, such as 5");
  const auto send = [&](const Estimate& found) {
    Json event{{"event", "estimate"}, {"solutions", found.tally.solutions}, {"complete", found.tally.complete}};
    event.update(estimate_json(found));
    desk.emit(event);
  };
  send(estimate_solutions(puzzle_in(request, desk), desk.job, seconds, send));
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
