// Chooses between text and JSON, and turns verdicts into exit codes.
#include "cli/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "language/expression/program.hpp"
#include "puzzle/suggest.hpp"
#include "render/caveat.hpp"
#include "render/clues.hpp"
#include "render/terminal.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

std::shared_ptr<const Layer> layer_to_show(const Puzzle& puzzle, const std::string& name) {
  std::vector<std::string> names;
  std::shared_ptr<const Layer> found;
  for (const auto& layer : puzzle.layers.empty() ? all_layers() : puzzle.layers) {
    if (layer->name == clue_name(name)) found = layer;  // a later one shadows an earlier one
    names.push_back(layer->name);
  }
  if (found) return found;
  throw InputError(fmt::format("there is no layer '{}' to show", name),
                   suggest(name, names, fmt::format("the layers are {}", fmt::join(names, ", "))));
}

// The cells that the setting tool's solution fills with another digit.
Cells cells_unlike_stored(const Puzzle& puzzle, const SolutionView& solution) {
  Cells cells;
  if (puzzle.stored_solution.empty()) return cells;
  auto stored = puzzle.stored_solution.begin();
  for (const Cell cell : puzzle.geometry.cells()) {
    const int ours = solution.grid[cell.row - 1][cell.column - 1];
    if ((stored++)->value_or(ours) != ours) cells.push_back(cell);
  }
  return cells;
}

// Why the setting tool's solution is none of ours. Nothing, unless it has a value for all that a clue may read.
std::vector<BrokenClue> broken_by_stored(const Puzzle& puzzle, Verdict verdict) {
  if (verdict != Verdict::none || puzzle.stored_solution.empty() || !puzzle.unknowns.empty()) return {};
  Assignment grid;
  for (const Cell cell : puzzle.geometry.cells()) {
    const std::optional<int> digit = puzzle.stored_solution[grid.size()];
    if (!digit) return {};
    if (!puzzle.geometry.digits.contains(*digit)) {
      return {{{}, "the range of digits", fmt::format("{} is {}", to_string(cell), *digit)}};
    }
    grid.push_back(*digit);
  }
  return check(puzzle, grid);
}

// A result in a batch is one line, so there it goes to standard error.
void print_remark(const std::string& remark, Context& context) {
  (context.options.batch ? context.err : context.out)
      << (context.batch_line > 0 ? fmt::format("line {}: ", context.batch_line) : "") << remark << '\n';
}

}  // namespace

std::vector<std::shared_ptr<const Layer>> layers_to_show(const Puzzle& puzzle, const Options& options) {
  std::vector<std::shared_ptr<const Layer>> layers;
  for (const std::string& name : options.show) {
    auto layer = layer_to_show(puzzle, name);
    if (std::ranges::find(layers, layer) == layers.end()) layers.push_back(std::move(layer));
  }
  return layers;
}

Viewer make_viewer(const Puzzle& puzzle, const Context& context) {
  return Viewer(puzzle, layers_to_show(puzzle, context.options), context.job.stop());
}

void print_footnotes(const Puzzle& puzzle, Context& context, Verdict verdict) {
  if (const std::vector<BrokenClue> broken = broken_by_stored(puzzle, verdict); !broken.empty()) {
    print_remark(fmt::format("The stored solution breaks {} ({}){}.", harmless(broken.front().text),
                             harmless(broken.front().finding),
                             broken.size() > 1 ? " and " + counted(broken.size() - 1, "other constraint") : ""),
                 context);
  }
  if (context.options.batch) return;  // a result is one line, and the warning names that line
  for (const std::string& rule : puzzle.ignored) context.out << "Left out: " << harmless(rule) << '\n';
}

Exit report_early_stop(Context& context) {
  JsonText answer = JsonText::object().set("verdict", "unknown");
  if (context.batch_line > 0) answer.set("line", context.batch_line);
  if (context.options.json && context.out.good()) context.out << answer.text() << '\n';
  if (!context.options.json && context.batch_line > 0) context.out << "unknown\n";
  return Exit::gave_up;
}

void print_warning(std::string_view warning, Context& context) {
  const std::string line = context.batch_line > 0 ? fmt::format("line {}: ", context.batch_line) : "";
  context.err << "satoku: warning: " << line << harmless(warning) << '\n';
}

void print_warnings(const Puzzle& puzzle, Context& context) {
  for (const std::string& warning : puzzle.warnings) print_warning(warning, context);
  for (const std::string& rule : puzzle.ignored) print_warning("left out: " + rule, context);
}

void print_json(JsonText answer, const Puzzle& puzzle, Context& context, Verdict verdict) {
  if (!puzzle.title.empty()) answer.set("title", puzzle.title);
  if (!puzzle.author.empty()) answer.set("author", puzzle.author);
  if (!puzzle.warnings.empty()) answer.set("warnings", puzzle.warnings);
  if (!puzzle.ignored.empty()) answer.set("ignored", puzzle.ignored);
  if (!puzzle.unread.empty()) answer.set("unread", unread_json(puzzle));
  if (const std::vector<BrokenClue> broken = broken_by_stored(puzzle, verdict); !broken.empty()) {
    answer.set("stored_solution_breaks", broken_json(puzzle, broken));
  }
  if (context.options.random && context.options.seed) answer.set("seed", *context.options.seed);
  if (context.batch_line > 0) answer.set("line", context.batch_line);
  if (context.options.stats) answer.set("stats", context.job.statistics());
  context.out << answer.text() << '\n';
}

Exit report_outcome(const Outcome& outcome, const Puzzle& puzzle, const Viewer& viewer, Context& context,
                    const std::optional<std::string>& certificate) {
  context.job.enter(Stage::writing);
  std::vector<SolutionView> views;
  views.reserve(outcome.solutions.size());
  for (const Assignment& solution : outcome.solutions) views.push_back(viewer.view(solution));
  const Cells unlike = views.empty() ? Cells() : cells_unlike_stored(puzzle, views.front());

  if (context.options.json) {
    JsonText answer = JsonText::object().set("verdict", to_string(outcome.verdict)).set("solutions", views);
    if (outcome.verdict == Verdict::multiple && !puzzle.unknowns.empty())
      answer.set("same_digits", outcome.same_digits);
    if (!views.empty() && !puzzle.stored_solution.empty()) answer.set("matches_stored_solution", unlike.empty());
    if (certificate) answer.set("certificate", *certificate);
    print_json(answer, puzzle, context, outcome.verdict);
  } else if (context.options.batch) {
    context.out << with_batch_caveat(outcome_line(outcome, views), puzzle);
    print_footnotes(puzzle, context, outcome.verdict);
  } else {
    context.out << heading_text(puzzle, context.palette) << solutions_text(puzzle, views, context.palette)
                << with_caveat(verdict_text(outcome, context.palette), puzzle);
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
  if (outcome.verdict == Verdict::unknown) return Exit::gave_up;
  return outcome.verdict == Verdict::solved || outcome.verdict == Verdict::unique ? Exit::yes : Exit::no;
}

}  // namespace satoku
