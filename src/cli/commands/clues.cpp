// satoku check, explain and minimize: the commands that answer with clues.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/moving.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "language/parts.hpp"
#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

void print_redundancy(const Puzzle& puzzle, const Redundancy& result, Context& context) {
  print_result(app::result_json(puzzle, result),
               heading_text(puzzle, context.palette) + redundancy_text(puzzle, result, context.palette), puzzle,
               context, result.outcome.verdict);
  if (!result.kept || context.options.json) return;
  context.out << fmt::format("Wrote {}, which keeps {} of {}{}\n", harmless(*context.options.output),
                             members(*result.kept).size(), counted(result.kept->size(), "clue"),
                             result.redundant.empty() ? "." : " and drops:")
              << clues_text(puzzle, dropped_clues(*result.kept), context.palette);
}

}  // namespace

Exit check_command(const Puzzle& puzzle, Context& context) {
  const auto input = file_or_text(context.options.operands[1], context.job.stop());
  const Assignment grid = read_partial_solution(input.bytes, input.name, puzzle);
  context.job.enter(Stage::checking);
  const std::vector<BrokenClue> broken = check(puzzle, grid, context.job.stop());
  if (broken.empty() && std::ranges::count(grid, unfilled) > 0) {
    print_result(partial_json(puzzle, grid), partial_text(puzzle, grid, context.palette), puzzle, context);
    return Exit::gave_up;
  }
  print_result(app::result_json(puzzle, broken), check_text(puzzle, broken, context.palette), puzzle, context);
  return broken.empty() ? Exit::yes : Exit::no;
}

Exit explain_command(const Puzzle& whole, Context& context) {
  const Options& options = context.options;
  const Puzzle puzzle = in_parts(whole, Requirements::split, context.job.stop());
  const auto hypothesis = options.operands.size() > 1 ? std::optional(options.operands[1]) : std::nullopt;
  const app::Explained result = app::explain(puzzle, hypothesis, options.show, context.job);
  const std::string text = heading_text(puzzle, context.palette) +
                           solutions_text(puzzle, result.views, context.palette) +
                           explanation_text(puzzle, result.explanation, result.hypothesis, context.palette);
  print_result(app::result_json(puzzle, result), text, puzzle, context, result.verdict);
  if (result.explanation.outcome.verdict == Verdict::solved) return Exit::yes;
  return result.explanation.minimal ? Exit::no : Exit::gave_up;
}

// It reads the puzzle itself, since it needs the text too.
Exit minimize_command(Context& context) {
  const Options& options = context.options;
  const Input input = load_source(options.operands.front(), options, context.job.stop());
  const ReadOptions reading = load_read_options(options, context.job.stop());
  // An item of a `require` may come from a list that is drawn too, so it cannot be dropped from the text.
  const Puzzle puzzle = in_parts(app::settled(puzzle_of(input, reading, context), context.job),
                                 options.output ? Requirements::whole : Requirements::lists, context.job.stop());
  print_warnings(puzzle, context);
  std::optional<app::Rewrite> rewrite;
  if (options.output) {
    if (options.json && !options.writes_file()) {
      throw InputError("the puzzle and the JSON cannot share standard output", "give -o a file");
    }
    if (!options.with.empty() || !unsupported_rules(puzzle).empty() || puzzle.open.recognition.has_clues) {
      throw InputError("minimize -o needs the whole puzzle in one input",
                       "make one file with 'satoku convert' and the same options, and minimize that");
    }
    rewrite = {input, reading.files};
  }
  std::optional<OutputFile> file = open_output(options, context.job.stop());

  const auto [result, text, same_layout] = app::minimize(puzzle, rewrite, context.job);
  if (!same_layout) context.err << "satoku: the minimal puzzle is written afresh, as a .sudoku file\n";
  if (result.kept) {
    put_out(moved_to_output(text, input.name, options), file, context);
    if (!file) return as_far_as_read(Exit::yes, puzzle);
  }
  print_redundancy(puzzle, result, context);
  if (file && !result.kept) context.err << "satoku: nothing was written to " << harmless(*options.output) << '\n';
  return result.complete ? as_far_as_read(exit_for(result.outcome.verdict), puzzle) : Exit::gave_up;
}

}  // namespace satoku
