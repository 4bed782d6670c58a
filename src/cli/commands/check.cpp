// satoku check.
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/report.hpp"
#include "render/clues.hpp"

namespace satoku {

Exit check_command(const Puzzle& puzzle, Context& context) {
  const Assignment grid = load_solution(context.options.operands[1], puzzle, context.job.stop());
  context.job.enter(Stage::checking);
  const std::vector<BrokenClue> broken = check(puzzle, grid, context.job.stop());
  if (context.options.json) {
    print_json(JsonText::object()
                   .set("verdict", broken.empty() ? "valid" : "invalid")
                   .set("broken", broken_json(puzzle, broken)),
               puzzle, context);
  } else {
    context.out << check_text(puzzle, broken, context.palette);
    print_footnotes(puzzle, context);
  }
  return broken.empty() ? Exit::yes : Exit::no;
}

}  // namespace satoku
