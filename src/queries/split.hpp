// Shares out a puzzle's solutions among parts of about equal size.
#pragma once

#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku {

struct Restriction {
  Cell cell;  // of the grid or of an unknown, never of a helper
  int min;
  int max;
};

struct Share {
  std::vector<Restriction> restrictions;
  bool is_empty = false;  // there was nothing left to divide
};

// Every answer lies in exactly one share. The same puzzle gives the same shares. Throws Interrupted.
std::vector<Share> split_solutions(const Meaning& puzzle, int parts, Job& job);

}  // namespace satoku
