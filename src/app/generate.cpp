#include <fmt/core.h>

#include <utility>

#include "app/uses.hpp"
#include "encodings/limits.hpp"

namespace satoku::app {
namespace {

Skeleton skeleton_of(const GenerateRequest& request) {
  const std::string size =
      std::to_string(request.rows) + (request.rows == request.columns ? "" : fmt::format("x{}", request.columns));
  const auto [name, bytes] = request.skeleton.value_or(ReadOptions::File{"<generated>", "size: " + size + '\n'});
  return {bytes, name, documents_of(request.reading.additions), request.reading.files};
}

}  // namespace

GenerateResult generate(const GenerateRequest& request, Job& job) {
  job.choose({});  // one thread, or the seed would not fix the puzzle
  const Skeleton skeleton = skeleton_of(request);
  Recipe recipe{.rules = request.rules,
                .lengths = request.lengths,
                .seed = request.seed,
                .difficulty = steps::difficulty_named(request.difficulty)};
  if (!request.symmetry.empty()) recipe.symmetry = request.symmetry == "mirror" ? Symmetry::mirror : Symmetry::rotation;
  if (request.grid) recipe.grid = read_solution(request.grid->bytes, request.grid->name, skeleton.fixed());
  try {
    std::optional<Generated> made = satoku::generate(skeleton, recipe, job);
    if (!made) return {Verdict::none, {.puzzle = skeleton.fixed()}};
    SolutionView view = Viewer(made->puzzle, layers_named(made->puzzle, request.show)).view(made->solution);
    return {Verdict::unique, std::move(*made), {std::move(view)}};
  } catch (const Interrupted&) {
    return {Verdict::unknown, {.puzzle = skeleton.fixed()}};
  }
}

}  // namespace satoku::app
