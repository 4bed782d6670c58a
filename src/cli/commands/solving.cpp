// satoku solve, unique and count.
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "render/caveat.hpp"
#include "render/terminal.hpp"

namespace satoku {

Exit solve_command(const Puzzle& puzzle, Context& context) {
  if (context.options.all) return solve_all_command(puzzle, context);
  if (context.options.random) return solve_random_command(puzzle, context);
  const Viewer viewer = make_viewer(puzzle, context);
  return report_outcome(solve(puzzle, context.job), puzzle, viewer, context);
}

Exit unique_command(const Puzzle& puzzle, Context& context) {
  if (context.options.proof) return certify_command(puzzle, context);
  const Viewer viewer = make_viewer(puzzle, context);
  return report_outcome(prove_unique(puzzle, context.job), puzzle, viewer, context);
}

Exit count_command(const Puzzle& puzzle, Context& context) {
  const Tally tally = count_solutions(puzzle, context.job, context.options.limit);
  const Verdict verdict = tally.complete && tally.solutions == 0 ? Verdict::none : Verdict::unknown;
  context.job.enter(Stage::writing);
  if (context.options.json) {
    print_json(JsonText::object().set("count", tally.solutions).set("complete", tally.complete), puzzle, context,
               verdict);
  } else {
    context.out << with_caveat(tally_text(tally, context.palette), puzzle);
    print_footnotes(puzzle, context, verdict);
  }
  return tally.complete ? Exit::yes : Exit::gave_up;
}

}  // namespace satoku
