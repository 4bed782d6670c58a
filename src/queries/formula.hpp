// A puzzle as CNF, with the map between its variables and the puzzle's cells.
#pragma once

#include <string>
#include <vector>

#include "encodings/cnf/cnf.hpp"
#include "encodings/cnf/numbering.hpp"
#include "encodings/presolve/presolve.hpp"
#include "puzzle/board.hpp"
#include "queries/job.hpp"
#include "solver/dimacs.hpp"

namespace satoku {

// Requires every clue of the board, and encodes it: in two steps, or in one. Throws InputError, TooLarge or
// Interrupted.
Presolved presolve_clues(Board& board, Job& job);
Cnf encode_presolved(Board& board, Presolved& presolved, Job& job);
Cnf encode_clues(Board& board, Job& job);

// A line for each cell and unknown, with the variable of each value: "r1c2 1=10 2=11 ...".
std::vector<std::string> variable_map(const Board& board);

// Those in which two solutions can differ: of the cells and the unknowns, but not of the helpers.
std::vector<int> answer_variables(const Board& board);

// The solution in another solver's model. Throws InputError, without a place, unless the model gives each cell and
// unknown one value and these meet every clue.
Assignment decode_model(const Board& board, const SolverOutput& output);

}  // namespace satoku
