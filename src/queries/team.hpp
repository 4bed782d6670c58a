// Independent questions on all of a job's threads.
#pragma once

#include <functional>

#include "queries/job.hpp"

namespace satoku {

// Runs `work` once for each thread, with a job of one thread. All but the first start late, or not at all if the work
// is short. When one returns true or throws, the others are stopped. Throws what it threw, or Interrupted.
void work_as_team(Job& job, const std::function<bool(Job& own)>& work);

}  // namespace satoku
