#include "steps/effort.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "encodings/limits.hpp"

namespace satoku::steps {

int hardest(const Path& path) {
  int size = 0;
  for (const Deduction& step : path.steps) size = std::max(size, step.size);
  return size;
}

double effort(const Path& path) {
  double sum = 0;
  for (const Deduction& step : path.steps) sum += step.effort;
  return std::round(10 * sum) / 10;
}

// The weights were fitted to people's times on classics: see docs/benchmarks.md.
double effort_of_size(int size) { return 2.0 * size; }

double effort_of_single(bool opens_round, bool is_naked, bool is_in_box) {
  return (!opens_round ? 0 : is_naked ? 3 : 1) + (is_in_box ? 0 : 0.15);
}

const char* to_string(Difficulty difficulty) {
  return std::array{"easy", "medium", "hard", "extreme"}.at(static_cast<std::size_t>(difficulty));
}

std::optional<Difficulty> difficulty_named(std::string_view name) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (name == to_string(level)) return level;
  }
  return std::nullopt;
}

// Singles and one clue at a time; then pairs, fish and wings; then short chains.
PathOptions limits_of(Difficulty difficulty) {
  return {.max_size = std::array{1, 3, 6}.at(static_cast<std::size_t>(difficulty)), .chains_only = true};
}

Difficulty difficulty_of(const Puzzle& puzzle, Job& job) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const Path path = find_path(puzzle, limits_of(level), job);
    throw_if_stopped(job.stop());
    if (path.verdict == Path::Verdict::solved) return level;
  }
  return Difficulty::extreme;
}

}  // namespace satoku::steps
