// The wording and layout of results on a terminal.
#include <fmt/format.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "report/caveat.hpp"
#include "report/grid.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

std::string named_text(const NamedValues& values, const NamedValues* other, const Geometry& geometry,
                       const Palette& palette) {
  const std::string name = title_of(values.name, values.helper);
  const ValueRows* rival = other == nullptr ? nullptr : &other->rows;
  const bool is_per_cell = values.form == Unknown::Form::per_cell;
  if (is_per_cell || values.rows.size() != 1)
    return name + ":\n" + draw_grid(values.rows, is_per_cell ? geometry.boxes : std::vector<Cells>(), palette, rival);

  std::string line = name + " =";
  for (std::size_t at = 0; at < values.rows.front().size(); ++at) {
    const int value = values.rows.front()[at];
    const bool differs = rival != nullptr && rival->front()[at] != value;
    line += ' ' + (differs ? palette.paint(Tone::notable, fmt::format("[{}]", value)) : fmt::to_string(value));
  }
  return line + '\n';
}

std::string solution_text(const SolutionView& solution, const SolutionView* other, const Puzzle& puzzle,
                          const Palette& palette) {
  const Geometry& geometry = puzzle.geometry;
  std::string text = draw_grid(solution.grid, geometry.boxes, palette, other == nullptr ? nullptr : &other->grid,
                               geometry.may_be_empty ? empty_value : no_cell);
  for (const auto part : {&SolutionView::unknowns, &SolutionView::layers}) {
    for (std::size_t at = 0; at < (solution.*part).size(); ++at) {
      const NamedValues& values = (solution.*part)[at];
      const NamedValues* rival = other == nullptr || values.helper ? nullptr : &(other->*part)[at];
      text += has_edges(values.form)
                  ? draw_diagram(puzzle.unknowns[at], geometry, solution.grid, values, rival, palette)
                  : named_text(values, rival, geometry, palette);
    }
  }
  if (!solution.code.empty()) text += fmt::format("Solution code: {}\n", palette.paint(Tone::strong, solution.code));
  return text;
}

// As in a solution code, commas appear only where a value takes more than one character.
std::string values_in_line(const ValueRows& rows) {
  std::vector<int> values;
  for (const std::vector<int>& row : rows) values.insert(values.end(), row.begin(), row.end());
  std::erase(values, no_cell);
  const bool narrow = std::ranges::all_of(values, [](int value) { return value >= 0 && value <= 9; });
  return fmt::to_string(fmt::join(values, narrow ? "" : ","));
}

std::string unknown_in_line(const NamedValues& values) {
  if (values.form < Unknown::Form::path) return values_in_line(values.rows);
  const auto pieces =
      each(values.pieces, [](const Cells& piece) { return fmt::to_string(fmt::join(names_of(piece), ",")); });
  return fmt::to_string(fmt::join(pieces, "/"));
}

}  // namespace

std::string heading_text(const Puzzle& puzzle, const Palette& palette) {
  std::string heading = puzzle.shown.title.empty() ? "" : palette.paint(Tone::strong, harmless(puzzle.shown.title));
  if (!puzzle.shown.author.empty()) heading += (heading.empty() ? "By " : " by ") + harmless(puzzle.shown.author);
  return heading.empty() ? "" : heading + '\n';
}

std::string solutions_text(const Puzzle& puzzle, const std::vector<SolutionView>& solutions, const Palette& palette) {
  if (solutions.empty()) return "";
  if (solutions.size() == 1) return solution_text(solutions.front(), nullptr, puzzle, palette);
  return fmt::format("Solution 1:\n{}\nSolution 2:\n{}\n",
                     solution_text(solutions.front(), &solutions.back(), puzzle, palette),
                     solution_text(solutions.back(), &solutions.front(), puzzle, palette));
}

std::string verdict_text(const Outcome& outcome, const Puzzle& puzzle, const Palette& palette) {
  const auto say = [&](Tone tone, const char* verdict, const char* detail) {
    return with_caveat(palette.paint(tone, verdict) + detail, puzzle);
  };
  if (outcome.verdict == Verdict::solved) return with_caveat("", puzzle);
  if (outcome.verdict == Verdict::unique) return say(Tone::good, "Unique", ": this is the only solution");
  if (outcome.verdict == Verdict::none) return say(Tone::bad, "No solution", "");
  if (outcome.verdict == Verdict::multiple) {
    return say(Tone::bad, "Multiple solutions",
               outcome.same_digits ? ": these two have the same digits, and differ only in the unknowns marked with [ ]"
                                   : ": these two differ where marked with [ ]");
  }
  return say(Tone::notable, "Unknown",
             outcome.solutions.empty() ? ": stopped before finding a solution or ruling one out"
                                       : ": this is a solution, but there may be others");
}

std::string outcome_line(const Outcome& outcome, const std::vector<SolutionView>& solutions, const Puzzle& puzzle) {
  std::string line = fmt::format("{}{}", to_string(outcome.verdict), outcome.same_digits ? " (same digits)" : "");
  for (const SolutionView& solution : solutions) {
    line += (&solution == &solutions.front() ? " " : " / ") + values_in_line(solution.grid);
    for (const auto part : {&SolutionView::unknowns, &SolutionView::layers}) {
      for (const NamedValues& values : solution.*part)
        line += fmt::format(" {}={}", harmless(values.name), unknown_in_line(values));
    }
  }
  return with_batch_caveat(line, puzzle);
}

std::string tally_text(const Tally& tally, bool is_batch, const Puzzle& puzzle, const Palette& palette) {
  const std::string number = palette.paint(Tone::strong, counted(tally.solutions, "solution"));
  const std::string bound = fmt::format("At least {}; the count is not complete", number);
  if (is_batch) return with_batch_caveat(tally.complete ? number : bound + '.', puzzle);
  return tally.complete && !has_caveat(puzzle) ? number + '\n' : with_caveat(tally.complete ? number : bound, puzzle);
}

std::string statistics_text(const Statistics& statistics) {
  std::string text;
  const auto amount = [&](std::string_view name, auto value) { text += fmt::format("{:<12}{:>12}\n", name, value); };
  const auto duration = [&](std::string_view name, double seconds) {
    text += fmt::format("{:<12}{:>12.1f} ms\n", name, seconds * 1000);
  };
  amount("variables", statistics.variables);
  amount("clauses", statistics.clauses);
  amount("literals", statistics.literals);
  amount("solver calls", statistics.solver_calls);
  amount("conflicts", statistics.conflicts);
  for (const Stage stage : all_stages) duration(to_string(stage), statistics.seconds_in(stage));
  duration("total", statistics.total_seconds());
  return text;
}

}  // namespace satoku
