#include "steps/effort.hpp"

#include <algorithm>
#include <cmath>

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

Difficulty difficulty_of(const Puzzle& puzzle, Job& job) {
  const Path path = find_path(puzzle, {.up_to = Difficulty::hard}, job);
  throw_if_stopped(job.stop());
  return path.verdict == Path::Verdict::solved ? path.difficulty : Difficulty::extreme;
}

}  // namespace satoku::steps
