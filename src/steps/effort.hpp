// How hard a path is.
#pragma once

#include "steps/path.hpp"

namespace satoku::steps {

int hardest(const Path& path);  // the size of its largest step, or 0

// Grows with the time that a person would take.
double effort(const Path& path);

}  // namespace satoku::steps
