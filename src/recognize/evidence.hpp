// Tests guesses against a stored solution, or failing that against the solver. The puzzle's own data is never on trial.
#pragma once

#include <vector>

#include "queries/job.hpp"
#include "recognize/guesses.hpp"

namespace satoku::recognize {

// Each gives an objection to the guesses that cannot stand. All throw Interrupted.
void withdraw_malformed(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job);
void weigh_evidence(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job);  // requires the above

bool has_solution(const Puzzle& puzzle, const Job& job);

}  // namespace satoku::recognize
