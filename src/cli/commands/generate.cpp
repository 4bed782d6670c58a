// satoku generate: a new puzzle, from kinds of rule or from a skeleton.
#include <fmt/format.h>

#include <optional>
#include <random>
#include <tuple>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"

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

}  // namespace

Exit generate_command(Context& context) {
  const Options& options = context.options;
  Job& job = context.job;
  const app::GenerateRequest request = generate_request(options, job.stop());
  std::optional<OutputFile> file = open_output(options, job.stop());
  const auto [verdict, made, views] = app::generate(request, job);
  if (verdict != Verdict::unique) return report_no_puzzle(verdict, request.seed, made.puzzle, context);

  job.enter(Stage::writing);
  print_warnings(made.puzzle, context);
  if (file || !options.json) put_out(made.text, file, context);
  if (options.json) {
    print_json({{"verdict", "unique"},
                {"solutions", views},
                {"seed", request.seed},
                {"puzzle", made.text},
                {"givens", made.givens},
                {"difficulty", to_string(made.difficulty)}},
               made.puzzle, context);
  }
  return as_far_as_read(Exit::yes, made.puzzle);
}

}  // namespace satoku
