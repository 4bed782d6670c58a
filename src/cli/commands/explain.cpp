// satoku explain.
#include "queries/explain.hpp"

#include <fmt/format.h>

#include <optional>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/unknowns.hpp"
#include "puzzle/total.hpp"
#include "render/clues.hpp"
#include "render/terminal.hpp"

namespace satoku {
namespace {

Hypothesis read_hypothesis(const std::string& argument, const Puzzle& puzzle) {
  const std::string form = "write one cell or entry of an unknown, and one value, as in r3c4=5";
  const Line line("<argument>", 1, decode_text(argument, "<argument>"));
  Scanner scanner(line);
  const Scanner start = scanner;
  const std::optional<Cells> cells = read_named_cells(scanner, puzzle);
  if (!cells || cells->size() != 1) throw start.expected("one cell", form);
  if (!scanner.symbol("=")) throw scanner.expected("'=' and a value", form);
  const std::size_t begin = scanner.mark();
  const std::optional<int> value = scanner.number();
  if (!value) throw scanner.expected("a value", form);
  if (!scanner.at_end()) throw scanner.expected("nothing more", form);

  const Cell cell = cells->front();
  const Domain& values =
      cell.sheet == 0 ? puzzle.geometry.digits : puzzle.unknowns[static_cast<std::size_t>(cell.sheet - 1)].domain;
  if (!values.contains(*value)) {
    throw InputError(scanner.place_from(begin), fmt::format("{} is not a value of {}", *value, puzzle.name_of(cell)),
                     fmt::format("write one of {}", spell_total(values)));
  }
  return {cell, *value};
}

}  // namespace

Exit explain_command(const Puzzle& puzzle, Context& context) {
  const Viewer viewer = make_viewer(puzzle, context);
  std::optional<Hypothesis> hypothesis;
  if (context.options.operands.size() > 1) hypothesis = read_hypothesis(context.options.operands[1], puzzle);
  const Explanation explanation = explain(puzzle, context.job, hypothesis);

  context.job.enter(Stage::writing);
  const Outcome& outcome = explanation.outcome;
  const Verdict verdict =
      hypothesis && !explanation.broken_anyway ? Verdict::unknown : outcome.verdict;  // the puzzle's
  const auto views = each(outcome.solutions, [&](const Assignment& solution) { return viewer.view(solution); });
  if (context.options.json) {
    JsonText answer = JsonText::object().set("verdict", to_string(outcome.verdict));
    answer.set("conflict", clues_json(puzzle, explanation.conflict)).set("minimal", explanation.minimal);
    print_json(answer.set("solutions", views), puzzle, context, verdict);
  } else {
    const std::string asked =
        hypothesis ? fmt::format("{}={}", puzzle.name_of(hypothesis->cell), hypothesis->value) : "";
    context.out << heading_text(puzzle, context.palette) << solutions_text(puzzle, views, context.palette)
                << explanation_text(puzzle, explanation, asked, context.palette);
    print_footnotes(puzzle, context, verdict);
  }
  if (outcome.verdict == Verdict::solved) return Exit::yes;
  return explanation.minimal ? Exit::no : Exit::gave_up;
}

}  // namespace satoku
