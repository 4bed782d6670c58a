// satoku generate and suggest: new clues, of some kinds of rule or for a skeleton.
#include <fmt/format.h>

#include <optional>
#include <random>
#include <tuple>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/moving.hpp"
#include "cli/output.hpp"
#include "cli/output_folder.hpp"
#include "cli/report.hpp"
#include "language/arguments.hpp"
#include "report/suggestions.hpp"

namespace satoku {
namespace {

app::GenerateRequest generate_request(const Options& options, const std::stop_token& stop) {
  if (options.operands.empty() && options.rules.empty() && options.with.empty()) {
    throw InputError("there is nothing to generate from",
                     "give a SKELETON, or kinds of clue as in --rules cage,thermo");
  }
  if (!options.operands.empty() && options.size) {
    throw InputError("--size does not go with a skeleton", "write `size:` in the skeleton, or give the file to --with");
  }
  if (!options.show.empty() && !options.json) throw InputError("generate takes --show only with --json", "add --json");

  app::GenerateRequest request{.reading = load_read_options(options, stop),
                               .rules = options.rules,
                               .lengths = options.lengths,
                               .symmetry = options.symmetry,
                               .difficulty = options.difficulty,
                               .seed = options.seed ? *options.seed : std::random_device()(),
                               .show = options.show};
  if (!options.operands.empty()) request.skeleton = load_source(options.operands.front(), options, stop);
  if (options.size) std::tie(request.rows, request.columns) = *options.size;
  if (options.grid) request.grid = file_or_text(*options.grid, stop);
  return request;
}

Exit report_no_puzzle(Verdict verdict, std::uint64_t seed, const Puzzle& fixed, Context& context) {
  if (context.options.json) {
    print_json({{"verdict", to_string(verdict)}, {"solutions", Json::array()}, {"seed", seed}}, fixed, context);
  } else if (verdict == Verdict::none) {
    context.err << "satoku: the fixed clues and whole-grid rules have no solution, so no puzzle was made\n";
  } else {
    context.err << fmt::format("satoku: no puzzle was made with --seed {}\n", seed);
  }
  return verdict == Verdict::none ? as_far_as_read(Exit::no, fixed) : Exit::gave_up;
}

// `keep` gets the text, before any JSON is printed.
Exit generate_one(const app::GenerateRequest& request, const std::function<void(const std::string&)>& keep,
                  Context& context) {
  const auto [verdict, made, views] = app::generate(request, context.job);
  if (verdict != Verdict::unique) return report_no_puzzle(verdict, request.seed, made.puzzle, context);

  context.job.enter(Stage::writing);
  print_warnings(made.puzzle, context);
  const std::string text =
      request.skeleton ? moved_to_output(made.text, request.skeleton->name, context.options) : made.text;
  keep(text);
  if (context.options.json) {
    print_json({{"verdict", "unique"},
                {"solutions", views},
                {"seed", request.seed},
                {"puzzle", text},
                {"givens", made.givens},
                {"difficulty", to_string(made.difficulty)}},
               made.puzzle, context);
  }
  return made.is_stopped ? Exit::gave_up : as_far_as_read(Exit::yes, made.puzzle);
}

// Each has the next seed. After a stop, those that were finished are kept.
Exit generate_several(app::GenerateRequest request, Context& context) {
  const Options& options = context.options;
  std::optional<OutputFolder> folder;
  if (options.writes_file())
    folder.emplace(
        *options.output, [](const auto&) { return false; }, "name a new folder");
  int made = 0;
  const auto keep = [&](const std::string& text) {
    if (folder) folder->writer({})(fmt::format("puzzle-{}.sudoku", made + 1), [&](std::ostream& out) { out << text; });
    if (!folder && !options.json)
      context.out << (made > 0 ? "\n" : "") << "# Puzzle " << made + 1 << '\n' << text << std::flush;
    ++made;
  };
  Exit exit = Exit::yes;
  for (int asked = 0; asked == made && asked < options.count; ++asked, ++request.seed)
    exit = generate_one(request, keep, context);
  if (folder && made > 0) folder->commit();
  if (made == 0 || made == options.count) return exit;
  context.err << fmt::format("satoku: {} of the {} puzzles are made, and kept\n", made, *options.count);
  return Exit::gave_up;
}

}  // namespace

Exit generate_command(Context& context) {
  const Options& options = context.options;
  const app::GenerateRequest request = generate_request(options, context.job.stop());
  if (options.count) return generate_several(request, context);
  std::optional<OutputFile> file = open_output(options, context.job.stop());
  const auto keep = [&](const std::string& text) {
    if (file || !options.json) put_out(text, file, context);
  };
  return generate_one(request, keep, context);
}

Exit suggest_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  if (options.rules.empty())
    throw InputError("--rules is missing", "name the kinds of clue, as in --rules cage,thermo");
  Wishes wishes{.rules = options.rules,
                .lengths = options.lengths,
                .for_path = steps::difficulty_named(options.difficulty),
                .seed = options.seed.value_or(0)};
  if (options.near) wishes.near = read_cells_argument(*options.near, puzzle);
  if (options.count) wishes.most = static_cast<std::size_t>(*options.count);
  const Suggestions found = suggest_clues(puzzle, wishes, context.job);
  context.job.enter(Stage::writing);
  print_result(suggestions_json(found), suggestions_text(found, puzzle), puzzle, context);
  if (found.is_stopped) return Exit::gave_up;
  return found.best.empty() && !found.needs_none() ? Exit::no : Exit::yes;
}

}  // namespace satoku
