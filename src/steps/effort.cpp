#include "steps/effort.hpp"
#include "encodings/limits.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace satoku::steps {

int hardest(const Path& path) {
  int size = 0;
  for (const Deduction& step : path.steps) size = std::max(size, step.size);
  return size;
}

double effort(const Path& path) {
  double total = 0;
  for (const Deduction& step : path.steps) total += step.size;
  return total;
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
