// satoku render.
#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "language/charset.hpp"
#include "language/unknowns.hpp"
#include "queries/explain.hpp"
#include "render/publication.hpp"
#include "render/svg/page.hpp"

namespace satoku {
namespace {

std::optional<Cell> chosen_cell(const std::optional<std::string>& argument, const Puzzle& puzzle) {
  if (!argument) return std::nullopt;
  const std::string form = "write one cell of the grid, as in r3c4";
  const Line line("<argument>", 1, decode_text(*argument, "<argument>"));
  Scanner scanner(line);
  const Scanner start = scanner;
  const std::optional<Cells> cells = read_named_cells(scanner, puzzle);
  if (!cells || cells->size() != 1 || cells->front().sheet != 0) throw start.expected("one cell", form);
  if (!scanner.at_end()) throw scanner.expected("nothing more", form);
  return cells->front();
}

Exit nothing_to_draw(Context& context, Exit exit, std::string_view reason) {
  context.err << fmt::format("satoku: {}, so no picture was written\n", reason);
  return exit;
}

Exit find_overlay(const std::string& kind, const Puzzle& puzzle, Context& context, svg::Overlay& overlay) {
  // A grid that lacks the layer of --cycle or --pointer is refused before the search.
  Options layers;
  if (overlay.cycle) layers.show.emplace_back("row-cycle");
  if (overlay.pointer) layers.show.emplace_back("psycho");
  const Viewer viewer(puzzle, layers_to_show(puzzle, layers));

  Verdict verdict = Verdict::unknown;
  if (kind == "conflict") {
    const Explanation explanation = explain(puzzle, context.job);
    if (explanation.outcome.verdict == Verdict::solved) {
      return nothing_to_draw(context, Exit::no, "the puzzle has a solution and no conflict");
    }
    overlay.conflict = explanation.conflict;
    if (explanation.minimal && !overlay.conflict.empty()) return Exit::yes;
    if (explanation.minimal) return nothing_to_draw(context, Exit::no, "the grid has no solution even without clues");
  } else if (kind == "candidates") {
    const Candidates candidates = find_candidates(puzzle, context.job);
    verdict = candidates.verdict;
    overlay.candidates = candidates.digits;
  } else {
    const Outcome outcome = kind == "difference" ? prove_unique(puzzle, context.job) : solve(puzzle, context.job);
    verdict = outcome.verdict;
    for (const Assignment& solution : outcome.solutions) overlay.solutions.push_back(viewer.view(solution));
  }
  if (verdict == Verdict::unknown) return nothing_to_draw(context, Exit::gave_up, "the search was stopped");
  if (verdict == Verdict::unique) return nothing_to_draw(context, Exit::no, "there is only one solution");
  if (verdict != Verdict::none) return Exit::yes;
  return nothing_to_draw(context, Exit::no, "there is no solution (--overlay conflict shows why)");
}

void warn_of_unseen(const std::vector<std::string>& clues, Context& context) {
  if (clues.empty()) return;
  print_warning(fmt::format("the picture leaves these to your rule text: {}", fmt::join(clues, ", ")), context);
}

}  // namespace

Exit render_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  svg::Overlay overlay{.cycle = chosen_cell(options.cycle, puzzle), .pointer = chosen_cell(options.pointer, puzzle)};
  std::string kind = options.overlay;
  if (overlay.cycle || overlay.pointer) {
    if (kind.empty()) kind = "solution";
    if (kind != "solution") {
      throw InputError("--cycle and --pointer follow the digits of one solution", "leave out --overlay " + kind);
    }
  }

  const std::string suffix = std::filesystem::path(options.output).extension().string();
  if (suffix == ".png" || suffix == ".jpg" || suffix == ".jpeg" || suffix == ".pdf") {
    throw InputError(fmt::format("render writes SVG, not {}", suffix),
                     "name a .svg file, and convert that with rsvg-convert or a browser");
  }
  std::optional<OutputFile> file = open_output(options, context.job.stop());

  if (kind.empty()) {
    // Some clues are found faulty only when they are built, and must not be published.
    context.job.enter(Stage::building);
    make_in<Board>(context.job.workspace(), puzzle, context.job.stop())->require_clues();
  } else if (const Exit found = find_overlay(kind, puzzle, context, overlay); found != Exit::yes) {
    return found;
  }

  context.job.enter(Stage::writing);
  if (!puzzle.rules.empty()) warn_of_unseen(publish(puzzle).left_to_words, context);
  (file ? file->stream() : context.out) << svg::draw_page(puzzle, overlay);
  if (file) file->commit();
  return Exit::yes;
}

}  // namespace satoku
