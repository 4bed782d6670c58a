// satoku solve, unique, count and candidates.
#include <cstdint>
#include <optional>
#include <ostream>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/report.hpp"
#include "puzzle/blanks.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

// Each solution is printed when it is found. In JSON they are the first field of an object whose others come last.
Exit solve_all(const Puzzle& puzzle, Context& context) {
  constexpr std::string_view opening = R"({"solutions":[)";
  const Options& options = context.options;
  const Viewer viewer(puzzle, app::layers_named(puzzle, options.show), context.job.stop());
  Tally tally;
  tally.complete = for_each_solution(puzzle, context.job, [&](const Assignment& solution) {
    if (tally.solutions == options.limit) return false;
    const SolutionView view = viewer.view(solution);
    const bool is_first = ++tally.solutions == 1;
    if (options.json) {
      context.out << (is_first ? opening : ",") << json_text(view);
    } else {
      if (is_first) context.out << heading_text(puzzle, context.palette);
      context.out << "Solution " << tally.solutions << ":\n" << solutions_text(puzzle, {view}, context.palette) << '\n';
    }
    context.out.flush();  // the next one may be long in coming
    return true;
  });
  if (!context.out.good()) return Exit::gave_up;  // stopped while the reader was not reading

  context.job.enter(Stage::writing);
  const Verdict if_empty = tally.complete ? Verdict::none : Verdict::unknown;
  const Verdict verdict = tally.solutions > 0 ? Verdict::solved : if_empty;
  if (options.json) {
    const Json rest{{"verdict", to_string(verdict)}, {"count", tally.solutions}, {"complete", tally.complete}};
    context.out << (tally.solutions == 0 ? opening : "") << "],"
                << json_line(app::with_puzzle_fields(rest, puzzle, verdict), context).substr(1);
  } else if (tally.solutions == 0) {
    return report_answer({{verdict}}, puzzle, context);
  } else {
    context.out << tally_text(tally, false, puzzle, context.palette);
    print_footnotes(puzzle, context);
  }
  return tally.complete ? exit_for(verdict) : Exit::gave_up;
}

// `json` has the fields that go before the tally's.
void print_tally(const Tally& tally, Json json, const std::string& text, const Puzzle& puzzle, Context& context) {
  const Verdict verdict = tally.complete && tally.solutions == 0 ? Verdict::none : Verdict::unknown;
  context.job.enter(Stage::writing);
  json.update({{"count", tally.solutions}, {"complete", tally.complete}});
  const bool is_unique = tally.complete && tally.solutions == 1;
  if (is_open(puzzle))
    json["verdict"] = to_string(tally.solutions > 1 ? Verdict::multiple : is_unique ? Verdict::unique : verdict);
  print_result(json, text, puzzle, context, verdict);
}

Exit estimate_count(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  const Estimate found = estimate_solutions(puzzle, context.job, options.timeout.value_or(usual_seconds_of_estimate));
  const std::string text = estimate_text(found, options.batch, puzzle, context.palette);
  print_tally(found.tally, estimate_json(found), text, puzzle, context);
  return found.tally.complete || found.range ? Exit::yes : Exit::gave_up;
}

}  // namespace

Exit solve_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  if (options.all) return solve_all(puzzle, context);
  if (!options.random) return report_answer(app::solve(puzzle, options.show, context.job), puzzle, context);
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  if (!options.seed) context.err << "satoku: --seed " << seed << " repeats this run\n";
  const app::Answer answer = app::solve(puzzle, options.show, context.job, seed);
  if (!options.json) return report_answer(answer, puzzle, context);
  Json json = app::with_puzzle_fields(app::result_json(puzzle, answer), puzzle, answer.outcome.verdict);
  json["seed"] = seed;
  context.out << json_line(json, context);
  return exit_for(answer.outcome.verdict);
}

Exit unique_command(const Puzzle& puzzle, Context& context) {
  if (context.options.proof) return certify_command(puzzle, *context.options.proof, context);
  const app::Answer answer = app::unique(puzzle, context.options.show, context.job);
  if (puzzle.open.parts.empty()) return report_answer(answer, puzzle, context);
  return report_answer(answer, app::settled(puzzle, answer), context);
}

Exit count_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  if (options.estimate) return estimate_count(puzzle, context);
  const Tally tally = count_solutions(puzzle, context.job, options.limit);
  print_tally(tally, Json::object(), tally_text(tally, options.batch, puzzle, context.palette), puzzle, context);
  return tally.complete ? Exit::yes : Exit::gave_up;
}

Exit candidates_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  std::optional<std::uint64_t> counts = options.counts;
  if (counts == 1U && !options.json) counts = 2;  // "1+" would read as "perhaps unique"
  const Candidates found = find_candidates(puzzle, context.job,
                                           {.layers = app::layers_named(puzzle, options.show),
                                            .count_limit = counts,
                                            .lists_entries = true,
                                            .is_each_alone = options.each});
  context.job.enter(Stage::writing);
  if (options.json) {
    print_json(candidates_json(found, puzzle), puzzle, context, found.verdict);
  } else {
    context.out << (options.batch
                        ? candidates_line(found, puzzle)
                        : heading_text(puzzle, context.palette) + candidates_text(found, puzzle, context.palette));
    if (found.verdict == Verdict::none && !options.each && !options.batch && blanks_in(puzzle).size() > 1)
      context.out << "All the clues with a ? must hold at once. --each asks about them one at a time.\n";
    print_footnotes(puzzle, context, found.verdict);
  }
  return exit_for(found.verdict);
}

}  // namespace satoku
