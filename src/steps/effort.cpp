#include "steps/effort.hpp"

#include <algorithm>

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

}  // namespace satoku::steps
