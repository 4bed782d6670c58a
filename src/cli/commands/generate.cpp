// satoku generate: a new puzzle, from kinds of rule or from a skeleton.
#include "generate/generate.hpp"

#include <fmt/format.h>

#include <optional>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

Input skeleton_input(const Options& options, const std::stop_token& stop) {
  if (options.operands.empty()) {
    if (options.rules.empty()) {
      throw InputError("there is nothing to generate from",
                       "give a SKELETON, or kinds of clue as in --rules cage,thermo");
    }
    if (options.size.value_or(0) > max_grid_size) {
      throw InputError(fmt::format("--size cannot be '{}'", options.size.value_or(0)),
                       fmt::format("give 1 to {}", max_grid_size));
    }
    return {"<generated>", fmt::format("size: {}\n", options.size.value_or(9))};
  }
  const std::string& path = options.operands.front();
  if (options.size) throw InputError("--size does not go with a skeleton", "write `size:` in the skeleton");
  return load_source(path, options, stop);
}

Exit report_no_puzzle(Verdict verdict, std::uint64_t seed, const Puzzle& fixed, Context& context) {
  if (context.options.json) {
    print_json({{"verdict", to_string(verdict)}, {"solutions", Json::array()}, {"seed", seed}}, fixed, context);
  } else if (verdict == Verdict::none) {
    context.err << "satoku: the fixed clues and whole-grid rules have no solution, so no puzzle was made\n";
  } else {
    context.err << fmt::format("satoku: no puzzle was made with --seed {}\n", seed);
  }
  return verdict == Verdict::none ? Exit::no : Exit::gave_up;
}

}  // namespace

Exit generate_command(Context& context) {
  context.job.choose({});  // one thread, or the seed would not fix the puzzle
  const Options& options = context.options;
  Job& job = context.job;
  const Input input = skeleton_input(options, job.stop());
  const Skeleton skeleton(input.bytes, input.name, job.stop());
  Recipe recipe{.rules = options.rules, .seed = options.seed ? *options.seed : std::random_device()()};
  if (options.grid) recipe.grid = load_solution(*options.grid, skeleton.fixed(), job.stop());
  if (!options.show.empty() && !options.json) throw InputError("generate takes --show only with --json", "add --json");
  std::optional<OutputFile> file = open_output(options, job.stop());

  std::optional<Generated> made;
  try {
    made = generate(skeleton, recipe, job);
  } catch (const Interrupted&) {
    return report_no_puzzle(Verdict::unknown, recipe.seed, skeleton.fixed(), context);
  }
  if (!made) return report_no_puzzle(Verdict::none, recipe.seed, skeleton.fixed(), context);

  job.enter(Stage::writing);
  print_warnings(made->puzzle, context);
  if (file) {
    file->stream() << made->text;
    file->commit();
  }
  if (options.json) {
    const std::vector<SolutionView> views{
        Viewer(made->puzzle, app::layers_named(made->puzzle, options.show)).view(made->solution)};
    print_json({{"verdict", "unique"},
                {"solutions", views},
                {"seed", recipe.seed},
                {"puzzle", made->text},
                {"givens", made->givens}},
               made->puzzle, context);
  } else if (!file) {
    context.out << made->text;
  }
  return Exit::yes;
}

}  // namespace satoku
