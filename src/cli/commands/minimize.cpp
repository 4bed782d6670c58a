// satoku minimize.
#include "queries/minimize.hpp"

#include <fmt/format.h>

#include <optional>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "formats/reduce.hpp"
#include "language/erase.hpp"
#include "render/caveat.hpp"
#include "render/clues.hpp"
#include "render/terminal.hpp"

namespace satoku {
namespace {

// The text is read again and proved unique without switches. Throws Interrupted.
std::string proven_text(const Input& input, const Puzzle& puzzle, const ClueSet& kept, const Assignment& solution,
                        Context& context) {
  const std::string& output = context.options.output;
  const auto reduced =
      reduce_puzzle(input.bytes, puzzle, kept, context.options.writes_file() ? output : input.name, disk_reader());
  if (!reduced) throw SelfCheckFailed("the minimal puzzle does not read back as it was written");
  Job proof(context.job.stop(), context.job.solver());
  const Outcome outcome = prove_unique(reduced->puzzle, proof);
  if (outcome.verdict == Verdict::unknown) throw Interrupted();
  const Board board(puzzle);
  const Numbering numbering(board.model());
  if (outcome.verdict != Verdict::unique ||
      numbering.blocking_clause(outcome.solutions.front()) != numbering.blocking_clause(solution)) {
    throw SelfCheckFailed("the minimal puzzle does not have the same one solution");
  }
  if (!reduced->same_layout) context.err << "satoku: the minimal puzzle is written afresh, as a .sudoku file\n";
  return reduced->text;
}

void print_redundancy(const Puzzle& puzzle, const Redundancy& result, Context& context) {
  ClueSet dropped = result.kept.value_or(ClueSet());
  dropped.flip();
  if (context.options.json) {
    JsonText answer = JsonText::object().set("verdict", to_string(result.outcome.verdict));
    answer.set("redundant", clues_json(puzzle, result.redundant)).set("complete", result.complete);
    if (result.kept) answer.set("removed", clues_json(puzzle, members(dropped)));
    print_json(answer, puzzle, context, result.outcome.verdict);
    return;
  }
  context.out << heading_text(puzzle, context.palette);
  if (result.outcome.verdict == Verdict::unique) {
    context.out << redundancy_text(puzzle, result, context.palette);
  } else if (result.outcome.verdict == Verdict::unknown) {
    context.out << with_caveat(verdict_text({}, context.palette), puzzle);
  } else {
    const bool has_none = result.outcome.verdict == Verdict::none;
    std::string line = with_caveat(context.palette.paint(Tone::bad, "Not unique") +
                                       (has_none ? ": there is no solution.\n" : ": there are several solutions.\n"),
                                   puzzle);
    line.back() = ' ';
    context.out << line
                << (has_none ? "'satoku explain' names the clues that conflict.\n"
                             : "'satoku unique' shows two of them.\n");
  }
  print_footnotes(puzzle, context, result.outcome.verdict);
  if (!result.kept) return;
  context.out << fmt::format("Wrote {}, which keeps {} of {}{}\n", harmless(context.options.output),
                             members(*result.kept).size(), counted(dropped.size(), "clue"),
                             result.redundant.empty() ? "." : " and drops:")
              << clues_text(puzzle, members(dropped), context.palette);
}

Exit minimize_input(const Input& input, Context& context) {
  const Options& options = context.options;
  const Puzzle puzzle = read_puzzle(input.bytes, input.name, load_read_options(options, context.job.stop()));
  print_warnings(puzzle, context);
  const bool writes = options.has_output;
  if (writes && options.json && !options.writes_file()) {
    throw InputError("the puzzle and the JSON cannot share standard output", "give -o a file");
  }
  if (writes && (!options.with.empty() || !puzzle.ignored.empty())) {
    throw InputError("minimize -o needs the whole puzzle in one input",
                     "make one file with 'satoku convert', and minimize that");
  }
  std::optional<OutputFile> file = open_output(options, context.job.stop());

  const ClueSet candidates = each(puzzle.clues, [](const Clue& clue) { return clue.origin == Origin::puzzle; });
  Redundancy result = minimize(puzzle, context.job, candidates, writes);
  context.job.enter(Stage::writing);
  try {
    if (result.kept) {
      (file ? file->stream() : context.out)
          << proven_text(input, puzzle, *result.kept, result.outcome.solutions.front(), context);
      if (!file) return Exit::yes;
      file->commit();
    }
  } catch (const Interrupted&) {
    result.kept.reset();
    result.complete = false;
  }
  print_redundancy(puzzle, result, context);
  if (file && !result.kept) context.err << "satoku: nothing was written to " << harmless(options.output) << '\n';
  if (!result.complete) return Exit::gave_up;
  return result.outcome.verdict == Verdict::unique ? Exit::yes : Exit::no;
}

}  // namespace

// It reads the puzzle itself, since it needs the text too.
Exit minimize_command(Context& context) {
  return minimize_input(load_source(context.options.operands.front(), context.options, context.job.stop()), context);
}

}  // namespace satoku
