// satoku candidates.
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "render/caveat.hpp"
#include "render/pencil_marks.hpp"
#include "render/terminal.hpp"

namespace satoku {

Exit candidates_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  const Candidates candidates = find_candidates(puzzle, context.job, layers_to_show(puzzle, options), options.counts);
  context.job.enter(Stage::writing);
  if (options.json) {
    print_json(candidates_json(candidates), puzzle, context, candidates.verdict);
  } else if (options.batch) {
    context.out << with_batch_caveat(candidates_line(candidates), puzzle);
  } else {
    context.out << heading_text(puzzle, context.palette) << candidates_text(candidates, puzzle, context.palette);
  }
  if (!options.json) print_footnotes(puzzle, context, candidates.verdict);
  if (candidates.verdict == Verdict::unknown) return Exit::gave_up;
  return candidates.verdict == Verdict::solved ? Exit::yes : Exit::no;
}

}  // namespace satoku
