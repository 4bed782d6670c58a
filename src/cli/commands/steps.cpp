// satoku steps.
#include "render/steps.hpp"

#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "render/terminal.hpp"

namespace satoku {

Exit steps_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  steps::PathOptions wanted{.max_size = options.max_size};
  if (options.next) wanted.max_steps = 1;
  const steps::Path path = steps::find_path(puzzle, wanted, context.job);
  context.job.enter(Stage::writing);
  if (options.json) {
    print_json(path_json(path, puzzle), puzzle, context);
  } else {
    context.out << heading_text(puzzle, context.palette) << path_text(path, puzzle, context.palette);
    print_footnotes(puzzle, context);
  }
  if (path.verdict == steps::Path::Verdict::unknown) return Exit::gave_up;
  return path.verdict == steps::Path::Verdict::solved ? Exit::yes : Exit::no;
}

}  // namespace satoku
