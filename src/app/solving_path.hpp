// A solving path that leads nobody astray: it starts from correct digits, and its own are checked.
#pragma once

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"
#include "steps/path.hpp"

namespace satoku::app {

// If no solution has the digits of `options.placed`, the verdict is `none` and the path has only their mistakes.
// Throws InputError, TooLarge or SelfCheckFailed.
steps::Path solving_path(const Puzzle& puzzle, steps::PathOptions options, Job& job);

}  // namespace satoku::app
