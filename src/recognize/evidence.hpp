// Tests guesses against a stored solution, or failing that against the solver.
#pragma once

#include <vector>

#include "queries/job.hpp"
#include "recognize/guesses.hpp"

namespace satoku::recognize {

// Gives an objection to each guess that cannot stand. A stored solution can also show that the puzzle's own clues of
// one rule, or its houses, mean something else: those leave the puzzle and join the guesses as withdrawn ones, and the
// clues are returned. Throws Interrupted.
std::vector<Clue> weigh_evidence(Puzzle& puzzle, std::vector<Guess>& guesses, bool has_unknown_rules, const Job& job);

bool has_solution(const Puzzle& puzzle, const Job& job);  // throws Interrupted

}  // namespace satoku::recognize
