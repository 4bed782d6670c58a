// satoku steps.
#include <ostream>

#include "app/uses.hpp"
#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/report.hpp"
#include "language/own_rules.hpp"
#include "report/results.hpp"

namespace satoku {

Exit steps_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  if (options.all && !options.next) throw InputError("steps takes --all only with --next", "add --next");
  if (options.all && options.goal) throw InputError("--all and --goal exclude each other", "give one of them");
  steps::PathOptions wanted{
      .max_size = options.max_size,
      .hint = options.next,
      .all_open = options.all,
      .goal = options.goal ? std::optional(read_condition(*options.goal, "<goal>", puzzle)) : std::nullopt};
  if (options.timeout) wanted.hurry_at = steps::time_to_hurry(*options.timeout);
  std::size_t shown = 0;
  const auto show_more = [&](const steps::Path& so_far) {
    context.out << (shown == 0 ? heading_text(puzzle, context.palette) : "") << steps_text(so_far, shown) << std::flush;
    shown = so_far.steps.size();
  };
  if (!options.json && !options.batch) wanted.on_progress = show_more;
  if (options.operands.size() > 1) {
    const auto grid = file_or_text(options.operands[1], context.job.stop());
    wanted.marks = read_pencil_marks(grid.bytes, grid.name, puzzle);
  }
  const steps::Path path = app::solving_path(puzzle, wanted, context.job);
  context.job.enter(Stage::writing);
  std::vector<SolutionView> views;
  if (path.counterexample) views.push_back(Viewer(puzzle).view(*path.counterexample));
  if (options.json) {
    Json result = path_json(path, puzzle);
    if (path.counterexample) result["counterexample"] = views[0];
    print_json(result, puzzle, context);
  } else if (options.batch) {
    context.out << rating_line(path, puzzle);
  } else if (path.counterexample) {
    context.out << path_summary(path, puzzle, context.palette) << solutions_text(puzzle, views, context.palette);
  } else if (options.next) {
    context.out << hint_text(path, puzzle, options.all, context.palette);
  } else {
    show_more(path);
    context.out << path_ending(path, puzzle, context.palette);
    print_footnotes(puzzle, context);
  }
  if (path.verdict == steps::Path::Verdict::unknown) return Exit::gave_up;
  const bool is_hint = options.next && path.verdict == steps::Path::Verdict::stuck && !path.steps.empty();
  return is_hint || path.verdict == steps::Path::Verdict::solved ? Exit::yes : Exit::no;
}

}  // namespace satoku
