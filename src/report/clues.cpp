#include <fmt/format.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

std::string explanation_headline(const Puzzle& puzzle, const Explanation& explanation, const std::string& hypothesis,
                                 const Palette& palette) {
  if (explanation.outcome.verdict == Verdict::solved) {
    if (hypothesis.empty()) return palette.paint(Tone::good, "Not broken") + ": this is a solution";
    return fmt::format("{}: this solution has {}", palette.paint(Tone::good, "Possible"), hypothesis);
  }
  const std::size_t clues = explanation.conflict.size();
  const std::string these = clues == 1 ? "this clue" : fmt::format("these {} clues", clues);
  if (hypothesis.empty()) {
    const bool has_drawing = std::ranges::any_of(puzzle.unknowns, &Unknown::is_drawn);
    return palette.paint(Tone::bad, "No solution") +
           (clues == 0 ? fmt::format(": the houses cannot be filled, {}whatever the clues",
                                     has_drawing ? "or a path or loop cannot be drawn, " : "")
                       : fmt::format(": {} cannot {}hold", these, clues == 1 ? "" : "all "));
  }
  return fmt::format("{}: {} is ruled out {}", palette.paint(Tone::bad, "Impossible"), hypothesis,
                     clues == 0 ? "whatever the clues" : "by " + these);
}

// Only where the clues come from several files. A house has none.
bool names_file(const Puzzle& puzzle, const Place& place) {
  const auto is_elsewhere = [&](const Clue& clue) { return clue.place.file != puzzle.clues.front().place.file; };
  return !place.file.empty() && std::ranges::any_of(puzzle.clues, is_elsewhere);
}

std::size_t blank_cells(const Puzzle& puzzle, const Assignment& grid) {
  return static_cast<std::size_t>(
      std::count(grid.begin(), grid.begin() + std::ssize(puzzle.geometry.cells()), unfilled));
}

}  // namespace

std::string quoted_place(const Puzzle& puzzle, const Place& place, bool with_column) {
  std::string file = names_file(puzzle, place) ? harmless(place.file) + ": " : "";
  if (place.line == 0) return file;
  return fmt::format("{}line {}{}: ", file, place.line, with_column ? fmt::format(", column {}", place.column) : "");
}

std::vector<std::size_t> dropped_clues(ClueSet kept) {
  kept.flip();
  return members(kept);
}

Json clues_json(const Puzzle& puzzle, const std::vector<std::size_t>& clues) {
  return each(clues, [&](std::size_t index) {
    const Clue& clue = puzzle.clues[index];
    Json json{{"line", clue.place.line}, {"column", clue.place.column}};
    if (names_file(puzzle, clue.place)) json["file"] = clue.place.file;
    json["text"] = clue.text;
    return json;
  });
}

std::string clues_text(const Puzzle& puzzle, const std::vector<std::size_t>& clues, const Palette& palette) {
  std::string text;
  for (const std::size_t index : clues) {
    const Clue& clue = puzzle.clues[index];
    text += fmt::format("  {}{}\n", quoted_place(puzzle, clue.place, true),
                        palette.paint(Tone::strong, harmless(clue.text)));
  }
  return text;
}

Json broken_json(const Puzzle& puzzle, const std::vector<BrokenClue>& broken) {
  return each(broken, [&](const BrokenClue& clue) {
    Json json{{"line", clue.place.line}, {"column", clue.place.column}, {"text", clue.text}, {"finding", clue.finding}};
    if (names_file(puzzle, clue.place)) json["file"] = clue.place.file;
    return json;
  });
}

std::string check_text(const Puzzle& puzzle, const std::vector<BrokenClue>& broken, const Palette& palette) {
  if (broken.empty()) return with_caveat(palette.paint(Tone::good, "Valid") + ": the grid meets every clue", puzzle);
  std::string text;
  for (const BrokenClue& clue : broken) {
    text += fmt::format("{}{}: {}\n", quoted_place(puzzle, clue.place, false),
                        palette.paint(Tone::strong, harmless(clue.text)), harmless(clue.finding));
  }
  return text + with_caveat(fmt::format("{}: the grid breaks {}", palette.paint(Tone::bad, "Invalid"),
                                        counted(broken.size(), "constraint")),
                            puzzle);
}

Json partial_json(const Puzzle& puzzle, const Assignment& grid) {
  return {{"verdict", "partial"}, {"broken", Json::array()}, {"blank", blank_cells(puzzle, grid)}};
}

std::string partial_text(const Puzzle& puzzle, const Assignment& grid, const Palette& palette) {
  const std::size_t blank = blank_cells(puzzle, grid);
  const std::string lack = blank > 0 ? counted(blank, "cell") + " to fill" : "unknowns to fill";
  return with_caveat(
             fmt::format("{}: nothing is broken so far, with {}", palette.paint(Tone::notable, "Partial"), lack),
             puzzle) +
         (blank > 0 ? "'satoku steps PUZZLE GRID' tells whether the digits are right.\n"
                    : "Give their values as `--json` prints a solution.\n");
}

std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation, const std::string& hypothesis,
                             const Palette& palette) {
  if (explanation.outcome.verdict == Verdict::unknown) return verdict_text(explanation.outcome, puzzle, palette);
  std::string text = with_caveat(explanation_headline(puzzle, explanation, harmless(hypothesis), palette), puzzle);
  if (explanation.outcome.verdict == Verdict::solved) return text;
  text += clues_text(puzzle, explanation.conflict, palette);
  if (!explanation.minimal) {
    text += palette.paint(Tone::notable, "Not known to be minimal") + ": stopped before each clue was tried.\n";
  } else if (explanation.conflict.size() > 1) {
    text += "Dropping any one of them ends this conflict.\n";
  }
  for (const std::size_t reader : explanation.readers) {
    text += fmt::format("The clue on line {} reads other clues, and takes those not listed here as deleted.\n",
                        puzzle.clues[reader].place.line);
  }
  if (explanation.broken_anyway) text += fmt::format("The puzzle is broken even without {}.\n", harmless(hypothesis));
  return text;
}

std::string redundancy_text(const Puzzle& puzzle, const Redundancy& redundancy, const Palette& palette) {
  const Verdict verdict = redundancy.outcome.verdict;
  if (verdict == Verdict::unknown) return verdict_text({}, puzzle, palette);
  if (verdict != Verdict::unique) {
    const bool has_none = verdict == Verdict::none;
    const char* why = has_none ? ": there is no solution" : ": there are several solutions";
    return with_caveat(palette.paint(Tone::bad, "Not unique") + why, puzzle, ' ') +
           (has_none ? "'satoku explain' names the clues that conflict.\n" : "'satoku unique' shows two of them.\n");
  }
  const std::size_t spare = redundancy.redundant.size();
  std::string text;
  if (spare > 0) {
    text = with_caveat(fmt::format("{}: the solution stays unique without {}",
                                   palette.paint(Tone::notable, counted(spare, "spare clue")),
                                   spare == 1 ? "this one" : "any one of these"),
                       puzzle) +
           clues_text(puzzle, redundancy.redundant, palette);
  } else if (redundancy.complete) {
    text = with_caveat(palette.paint(Tone::good, "Minimal") + ": the solution is unique, and no clue can go", puzzle);
  }
  if (redundancy.complete) return text;
  return text + with_caveat(palette.paint(Tone::notable, "Incomplete") +
                                ": the solution is unique, but more clues may be spare",
                            puzzle);
}

}  // namespace satoku
