// satoku dimacs and decode: the way out to another SAT solver, and the way back.
#include <fmt/format.h>

#include <optional>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "proof/certificate.hpp"
#include "queries/formula.hpp"
#include "render/caveat.hpp"
#include "render/formula_file.hpp"

namespace satoku {
namespace {

std::vector<Assignment> excluded_grids(const Puzzle& puzzle, Context& context) {
  std::vector<Assignment> grids;
  for (const std::string& argument : context.options.exclude) {
    grids.push_back(load_solution(argument, puzzle, context.job.stop()));
    const std::vector<BrokenClue> broken = check(puzzle, grids.back(), context.job.stop());
    if (broken.empty()) continue;
    print_warning(fmt::format("an excluded grid is not a solution, so UNSAT will not prove it unique: it breaks '{}'",
                              broken.front().text),
                  context);
  }
  return grids;
}

Outcome decode_output(const Input& input, const Board& board) {
  try {
    const SolverOutput output = read_solver_output(input.bytes, Numbering(board.model()).size());
    if (output.status == Satisfiability::sat) return {Verdict::solved, {decode_model(board, output)}};
    return {output.status == Satisfiability::unsat ? Verdict::none : Verdict::unknown};
  } catch (const MalformedOutput& error) {
    throw InputError({.file = input.name, .line = error.line()}, error.what(),
                     "give all that the solver printed, or MiniSat's result file");
  } catch (const InputError& error) {
    throw error.at({.file = input.name});
  }
}

}  // namespace

Exit dimacs_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  Job& job = context.job;
  const std::vector<Assignment> excluded = excluded_grids(puzzle, context);
  std::optional<OutputFile> file = open_output(options, job.stop());

  const auto kept = make_in<Board>(job.workspace(), puzzle, job.stop());
  Board& board = *kept;
  job.enter(Stage::encoding);
  Cnf cnf = options.plain ? certificate::formula(board, std::nullopt) : encode_clues(board, job);
  for (const Assignment& grid : excluded) cnf.add(Numbering(board.model()).blocking_clause(grid));
  job.record_formula(cnf);

  job.enter(Stage::writing);
  write_formula(file ? file->stream() : context.out, cnf, board, {options.plain, excluded.size()}, job.stop());
  if (file) file->commit();
  return Exit::yes;
}

Exit decode_command(const Puzzle& puzzle, Context& context) {
  const Viewer viewer = make_viewer(puzzle, context);
  const Input input = read_input(context.options.operands[1], context.job.stop());
  context.job.enter(Stage::checking);
  const Outcome outcome = decode_output(input, Board(puzzle, context.job.stop()));

  if (outcome.verdict == Verdict::unknown) context.err << "satoku: the other solver gave up\n";
  if (outcome.verdict != Verdict::none) return report_outcome(outcome, puzzle, viewer, context);
  if (context.options.json) {
    print_json(JsonText::object().set("verdict", "none").set("solutions", std::vector<int>()).set("checked", false),
               puzzle, context);
  } else {
    context.out << with_caveat(
                       context.palette.paint(Tone::bad, "No solution") + ", apart from any that --exclude ruled out.\n",
                       puzzle)
                << "This UNSAT is the other solver's word: satoku has not checked it.\n";
    print_footnotes(puzzle, context);
  }
  return Exit::no;
}

}  // namespace satoku
