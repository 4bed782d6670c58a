// satoku candidates.
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "render/pencil_marks.hpp"
#include "render/terminal.hpp"

namespace satoku {

Exit candidates_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  const Candidates candidates = find_candidates(puzzle, context.job, layers_to_show(puzzle, options), options.counts);
  context.job.enter(Stage::writing);
  if (options.json) {
    print_json(candidates_json(candidates), puzzle, context);
  } else if (options.batch) {
    context.out << candidates_line(candidates);
  } else {
    context.out << heading_text(puzzle, context.palette)
                << candidates_text(candidates, puzzle.geometry, context.palette);
    print_left_out(puzzle, context);
  }
  if (candidates.verdict == Verdict::unknown) return Exit::gave_up;
  return candidates.verdict == Verdict::solved ? Exit::yes : Exit::no;
}

}  // namespace satoku
