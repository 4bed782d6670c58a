// Sums that overlap. Setters build whole puzzles on "these diagonals together ask for all that the boxes can give", and
// resolution needs exponential time to see it. A linear program finds which clues to add up.
//
// One program is enough: it makes the smallest option as large as it can. Its prices are then multipliers for the rows,
// with the least to spare for what they weigh. They are rounded, and from there on all is exact: any integer multiples
// of true rows add up to a true inequality, and an option that costs more than it has to spare is ruled out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "encodings/linear/program.hpp"
#include "encodings/linear/relaxation.hpp"

namespace satoku {

struct Combination {
  std::vector<std::int64_t> times;  // by row
  std::int64_t spare = 0;           // negative if there is no solution
  std::vector<std::int64_t> costs;  // by option: what it takes of that
  std::vector<Pick> ruled_out;
};

// One that rules something out, if the solver suggests one. Both throw Interrupted.
std::optional<Combination> tight_combination(const Relaxation& relaxation, const LinearSolver& solver,
                                             const std::stop_token& stop);

// One like `near` that takes each sum a few whole times, as a person would. Taking it once is `whole_time`.
inline constexpr std::int64_t whole_time = 1 << 16;
std::optional<Combination> whole_combination(const Relaxation& relaxation, const Combination& near,
                                             const LinearSolver& solver, const std::stop_token& stop);

}  // namespace satoku
