// satoku solve --all and --random.
#include <cstdint>
#include <ostream>
#include <random>
#include <sstream>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "render/caveat.hpp"
#include "render/terminal.hpp"

namespace satoku {
namespace {

// In JSON the solutions are the first field of one object, whose other fields follow once they are known.
constexpr std::string_view solutions_opening = R"({"solutions":[)";

void print_next_solution(const SolutionView& view, std::uint64_t number, const Puzzle& puzzle, Context& context) {
  if (context.options.json) {
    context.out << (number == 1 ? solutions_opening : ",") << JsonText(view).text();
  } else {
    if (number == 1) context.out << heading_text(puzzle, context.palette);
    context.out << "Solution " << number << ":\n" << solutions_text(puzzle, {view}, context.palette) << '\n';
  }
  context.out.flush();  // the next one may be long in coming
}

void close_solutions(const Tally& tally, Verdict verdict, const Puzzle& puzzle, Context& context) {
  std::ostringstream fields;
  fields.exceptions(std::ios::badbit);  // or it would swallow a failed allocation
  Context aside{context.options, fields, context.err, context.palette, context.job};
  print_json(JsonText::object()
                 .set("verdict", to_string(verdict))
                 .set("count", tally.solutions)
                 .set("complete", tally.complete),
             puzzle, aside, verdict);
  context.out << (tally.solutions == 0 ? solutions_opening : "") << "]," << fields.str().substr(1);
}

}  // namespace

Exit solve_all_command(const Puzzle& puzzle, Context& context) {
  const Viewer viewer = make_viewer(puzzle, context);
  Tally tally;
  tally.complete = for_each_solution(puzzle, context.job, [&](const Assignment& solution) {
    if (tally.solutions == context.options.limit) return false;
    print_next_solution(viewer.view(solution), ++tally.solutions, puzzle, context);
    return true;
  });
  if (!context.out.good()) return Exit::gave_up;  // stopped while the reader was not reading
  if (tally.solutions == 0 && !context.options.json) {
    return report_outcome({.verdict = tally.complete ? Verdict::none : Verdict::unknown}, puzzle, viewer, context);
  }

  context.job.enter(Stage::writing);
  if (context.options.json) {
    const Verdict if_empty = tally.complete ? Verdict::none : Verdict::unknown;
    close_solutions(tally, tally.solutions > 0 ? Verdict::solved : if_empty, puzzle, context);
  } else {
    context.out << with_caveat(tally_text(tally, context.palette), puzzle);
    print_footnotes(puzzle, context);
  }
  if (!tally.complete) return Exit::gave_up;
  return tally.solutions > 0 ? Exit::yes : Exit::no;
}

Exit solve_random_command(const Puzzle& puzzle, Context& context) {
  const Viewer viewer = make_viewer(puzzle, context);
  const std::uint64_t seed = context.options.seed ? *context.options.seed : std::random_device()();
  if (!context.options.seed) context.err << "satoku: --seed " << seed << " repeats this run\n";
  Options seeded = context.options;
  seeded.seed = seed;
  Context report{seeded, context.out, context.err, context.palette, context.job, context.batch_line};
  return report_outcome(solve_at_random(puzzle, context.job, seed), puzzle, viewer, report);
}

}  // namespace satoku
