// How hard a path is.
#pragma once

#include "steps/path.hpp"

namespace satoku::steps {

int hardest(const Path& path);  // the size of its largest step, or 0

// Grows with the time that a person would take.
double effort(const Path& path);
double effort_of_size(int size);  // of an argument other than a single
double effort_of_single(bool opens_round, bool is_naked, bool is_in_box);

// Of a unique puzzle. Quicker than a whole path where that is extreme. Throws as find_path does, or Interrupted.
Difficulty difficulty_of(const Puzzle& puzzle, Job& job);

}  // namespace satoku::steps
