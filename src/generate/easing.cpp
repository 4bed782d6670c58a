#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "encodings/limits.hpp"
#include "generate/stages.hpp"

namespace satoku {

Offers easing_givens(const Puzzle& puzzle, const Assignment& solution, steps::Difficulty difficulty, Symmetry symmetry,
                     Dice& dice, Job& job) {
  const Geometry& geometry = puzzle.geometry;
  const auto path_with = [&](const std::vector<Orbit>& orbits) {
    steps::Path path = steps::find_path(with_offers(puzzle, offers_of(orbits)), steps::limits_of(difficulty), job);
    throw_if_stopped(job.stop());
    return path;
  };

  // Where the path is stuck, the cell with the most candidates tells the most.
  std::vector<Orbit> added;
  for (steps::Path path = path_with(added); path.verdict != steps::Path::Verdict::solved; path = path_with(added)) {
    const std::vector<Domain> left = steps::values_left(path, path.steps.size());
    const Cell cell =
        std::ranges::max(geometry.cells(), {}, [&](Cell one) { return left[geometry.index_of(one)].size(); });
    const auto is_on_cell = [&](const Offer& given) { return given.clue.groups.front().front() == cell; };
    if (left[geometry.index_of(cell)].fixed() || std::ranges::any_of(offers_of(added), is_on_cell)) {
      throw InputError("no given digit makes the rest of this puzzle that easy",
                       "ask for a harder --difficulty, or add clues about its unknowns or its fog to the skeleton");
    }
    added.push_back(givens_at(cell, solution, symmetry, puzzle, dice));
  }

  for (std::ptrdiff_t i = std::ssize(added) - 2; i >= 0; --i) {
    std::vector<Orbit> others = added;
    others.erase(others.begin() + i);
    if (path_with(others).verdict == steps::Path::Verdict::solved) added = std::move(others);
  }
  return offers_of(added);
}

}  // namespace satoku
