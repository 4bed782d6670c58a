// Any DIMACS solver behind the Solver interface.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "solver/solver.hpp"

namespace satoku {

// The program ran, but gave no answer that can be believed.
class SolverFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The formula's file replaces each `{}` in the arguments, or else follows them. A search ignores its conflict limit,
// and throws SolverFailed or CannotStart.
std::unique_ptr<Solver> make_external_solver(std::vector<std::string> command);

}  // namespace satoku
