// How hard a path is.
#pragma once

#include "steps/path.hpp"

namespace satoku::steps {

int hardest(const Path& path);  // the size of its largest step, or 0

// Grows with the time that a person would take.
double effort(const Path& path);
double effort_of_size(int size);  // of an argument other than a single
double effort_of_single(bool opens_round, bool is_naked, bool is_in_box);

enum class Difficulty { easy, medium, hard, extreme };

const char* to_string(Difficulty difficulty);
std::optional<Difficulty> difficulty_named(std::string_view name);  // of those below `extreme`

// Paths within this use no step that is too large for the difficulty. Requires one below `extreme`.
PathOptions limits_of(Difficulty difficulty);

// Of a unique puzzle: the lowest whose limits let it be solved. Throws as find_path does, or Interrupted.
Difficulty difficulty_of(const Puzzle& puzzle, Job& job);

}  // namespace satoku::steps
