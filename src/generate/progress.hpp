// How far a person gets in a puzzle, and what a further clue would add to that.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "generate/offer.hpp"
#include "queries/job.hpp"
#include "queries/mistakes.hpp"
#include "steps/effort.hpp"

namespace satoku {

struct Progress {
  bool is_solved = false;
  bool has_given_up = false;
  PencilMarks marks;       // of every cell
  std::size_t digits = 0;  // that are placed
  double doubt = 0;        // the bits of the answer that are still unknown
  double insight = 0;      // the bits that are known of all else, such as orders

  double gain_over(const Progress& earlier) const;
};

// With steps within the level. Throws Interrupted.
Progress progress_in(const Puzzle& puzzle, steps::Difficulty level, Job& job);

// The same from marks that follow from the puzzle, but it may give up where the steps are slow to find.
Progress sketch_progress(const Puzzle& puzzle, steps::Difficulty level, Job& job, const PencilMarks& from = {});

// A quick forecast of each offer's gain: the bits that propagation learns from it. Negative if it cannot hold.
std::vector<double> reach_of(const Offers& offers, const Puzzle& puzzle, const Progress& progress, const Job& job);

// Whether a player who has got so far can see a clue.
std::function<bool(const Clue&)> test_of_sight(const Puzzle& puzzle, const Progress& progress);

}  // namespace satoku
