#include "steps/effort.hpp"
#include "encodings/limits.hpp"
#include "steps/techniques.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace satoku::steps {

int hardest(const Path& path) {
  int size = 0;
  for (const Deduction& step : path.steps) size = std::max(size, step.size);
  return size;
}

// Counted in tenths. The weights were fitted to people's times on classics: see docs/benchmarks.md.
double effort(const Path& path, const Geometry& geometry) {
  const std::vector<House> houses = geometry.houses();
  const auto is_beyond_box = [&](const Truth& truth) {
    const House* house = house_of(truth, houses, geometry);
    return house == nullptr || !house->name.starts_with("box");
  };
  std::ptrdiff_t tenths = 0;
  for (const Deduction& step : path.steps) {
    if (step.method != Deduction::Method::singles) {
      tenths += 20 * step.size;
      continue;
    }
    const bool all_naked = std::ranges::all_of(step.truths, &Truth::is_of_subject);
    tenths += (all_naked ? 30 : 10) + std::ranges::count_if(step.truths, is_beyond_box);
  }
  return static_cast<double>(tenths) / 10;
}

const char* to_string(Difficulty difficulty) {
  return std::array{"easy", "medium", "hard", "extreme"}.at(static_cast<std::size_t>(difficulty));
}

// Singles and one clue at a time; then pairs, fish and wings; then short chains.
PathOptions limits_of(Difficulty difficulty) {
  return {.max_size = std::array{1, 3, 6}.at(static_cast<std::size_t>(difficulty)), .chains_only = true};
}

Difficulty difficulty_of(const Puzzle& puzzle, Job& job) {
  const Path path = find_path(puzzle, limits_of(Difficulty::hard), job);
  throw_if_stopped(job.stop());
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (path.verdict == Path::Verdict::solved && hardest(path) <= limits_of(level).max_size) return level;
  }
  return Difficulty::extreme;
}

}  // namespace satoku::steps
