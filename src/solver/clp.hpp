// The adapter for Clp, the simplex solver of COIN-OR.
#pragma once

#include "encodings/linear/program.hpp"

namespace satoku {

// A LinearSolver. The library is loaded at the first call, since with LAPACK behind it that takes longer than an easy
// puzzle does. If it cannot be loaded there are no prices, and sums that overlap are left to the SAT solver.
std::vector<double> solve_with_clp(const LinearProgram& program, const std::stop_token& stop);

}  // namespace satoku
