// The way out to another SAT solver, and the way back.
#pragma once

#include <memory>
#include <vector>

#include "app/solve.hpp"
#include "formats/read.hpp"
#include "report/formula_file.hpp"

namespace satoku::app {

// What `write_formula` takes. It refers to the puzzle.
struct Formula {
  Cnf cnf;
  std::shared_ptr<Board> board;
  FormulaKind kind;
};

// Without the `excluded` grids, and if `plain` in the profile of certificates. Throws InputError if one
// is no solution, since UNSAT would then pass for a proof that it is the only one. Throws Interrupted.
Formula dimacs(const Puzzle& puzzle, const std::vector<Assignment>& excluded, bool plain, Job& job);

// What that solver printed. A solution is checked; `none` is the solver's word.
Answer decode(const Puzzle& puzzle, const ReadOptions::File& output, const LayerNames& show, Job& job);

}  // namespace satoku::app
