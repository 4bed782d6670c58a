// Chooses between text and JSON, and turns verdicts into exit codes.
#include "cli/report.hpp"

#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

std::string line_label(const Context& context) {
  return context.batch_line > 0 ? fmt::format("line {}: ", context.batch_line) : "";
}

// A result in a batch is one line, so there it goes to standard error.
void print_remark(const std::string& remark, Context& context) {
  (context.options.batch ? context.err : context.out) << line_label(context) << remark << '\n';
}

}  // namespace

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::unknown) return Exit::gave_up;
  return verdict == Verdict::solved || verdict == Verdict::unique ? Exit::yes : Exit::no;
}

Exit as_far_as_read(Exit exit, const Puzzle& puzzle) { return is_open(puzzle) ? Exit::gave_up : exit; }

Exit run_on_puzzle(const Command& command, Puzzle puzzle, Context& context) {
  print_warnings(puzzle, context);
  if (command.reliance == Reliance::solutions) puzzle = app::settled(std::move(puzzle), context.job);
  const Exit exit = std::get<PuzzleCommand>(command.run)(puzzle, context);
  return command.reliance == Reliance::own ? exit : as_far_as_read(exit, puzzle);
}

void print_footnotes(const Puzzle& puzzle, Context& context, Verdict verdict) {
  if (const std::vector<BrokenClue> broken = app::broken_by_stored(puzzle, verdict); !broken.empty()) {
    print_remark(fmt::format("The stored solution breaks {} ({}){}.", harmless(broken.front().text),
                             harmless(broken.front().finding),
                             broken.size() > 1 ? " and " + counted(broken.size() - 1, "other constraint") : ""),
                 context);
  }
  if (context.options.batch) return;  // a result is one line, and the warning names that line
  context.out << footnotes_text(puzzle);
}

Exit report_early_stop(Context& context) {
  Json answer{{"verdict", "unknown"}};
  if (context.batch_line > 0) answer["line"] = context.batch_line;
  if (context.options.json && context.out.good()) context.out << json_text(answer) << '\n';
  if (!context.options.json && context.batch_line > 0) context.out << "unknown\n";
  return Exit::gave_up;
}

void print_warning(std::string_view warning, Context& context) {
  context.err << "satoku: warning: " << line_label(context) << harmless(warning) << '\n';
}

void print_warnings(const Puzzle& puzzle, Context& context) {
  for (const Warning& warning : warnings_of(puzzle)) print_warning(warning.message(), context);
}

std::string json_line(Json result, const Context& context) {
  if (context.batch_line > 0) result["line"] = context.batch_line;
  if (context.options.stats) result["stats"] = context.job.statistics();
  return json_text(result) + '\n';
}

void print_json(Json result, const Puzzle& puzzle, Context& context, Verdict verdict) {
  context.out << json_line(app::with_puzzle_fields(std::move(result), puzzle, verdict), context);
}

void print_result(Json json, const std::string& text, const Puzzle& puzzle, Context& context, Verdict verdict) {
  if (context.options.json) return print_json(std::move(json), puzzle, context, verdict);
  context.out << text;
  print_footnotes(puzzle, context, verdict);
}

Exit report_answer(const app::Answer& answer, const Puzzle& puzzle, Context& context,
                   const std::optional<std::string>& certificate) {
  const auto& [outcome, views, unlike, is_stored] = answer;
  if (context.options.json) {
    Json json = app::result_json(puzzle, answer);
    if (certificate) json["certificate"] = *certificate;
    print_json(std::move(json), puzzle, context, outcome.verdict);
  } else if (context.options.batch) {
    context.out << outcome_line(outcome, views, puzzle);
    print_footnotes(puzzle, context, outcome.verdict);
  } else {
    context.out << heading_text(puzzle, context.palette) << solutions_text(puzzle, views, context.palette)
                << (is_open(puzzle) ? incomplete_text(outcome.verdict, is_stored, puzzle)
                                    : verdict_text(outcome, puzzle, context.palette));
    if (certificate) context.out << "Certificate: " << harmless(*certificate) << '\n';
    if (outcome.verdict == Verdict::none) context.out << "'satoku explain' names the clues that conflict.\n";
    print_footnotes(puzzle, context, outcome.verdict);
  }
  if (!unlike.empty() && !context.options.json) {
    print_remark(fmt::format("The stored solution differs from {} in {}, first at {}.",
                             views.size() > 1 ? "the first of ours" : "ours", counted(unlike.size(), "cell"),
                             to_string(unlike.front())),
                 context);
  }
  return as_far_as_read(exit_for(outcome.verdict), puzzle);
}

}  // namespace satoku
