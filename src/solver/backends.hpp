// The adapters that make_solver chooses from.
#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "solver/solver.hpp"

namespace satoku {

// Each `variant` searches differently, and 0 is the best on its own. A proof is text, and its file must outlive the
// solver.
std::unique_ptr<Solver> make_cryptominisat(unsigned variant = 0, std::FILE* frat_proof = nullptr);
std::string cryptominisat_version();

// Null, and empty, in a build without CaDiCaL.
std::unique_ptr<Solver> make_cadical(unsigned variant = 0, std::FILE* drat_proof = nullptr);
std::string cadical_version();

// An exception, such as a failed allocation while it collects garbage, leaves a library unfit even to be destroyed.
template <class Library, class... Arguments>
auto solve_or_abandon(std::unique_ptr<Library>& library, Arguments... arguments) {
  Library* const busy = library.release();
  const auto answer = busy->solve(arguments...);
  library.reset(busy);
  return answer;
}

// The program ran, but gave no answer that can be believed.
class SolverFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Any DIMACS solver. The formula's file replaces each `{}` in the arguments, or else follows them. A search ignores its
// conflict limit, and throws SolverFailed or CannotStart.
std::unique_ptr<Solver> make_external_solver(std::vector<std::string> command);

using SolverMaker = std::function<std::unique_ptr<Solver>(unsigned variant)>;

// `opener` has each question for a few conflicts. Once it fails to answer one, `threads` variants race for the rest.
std::unique_ptr<Solver> make_portfolio(std::unique_ptr<Solver> opener, SolverMaker make_racer, unsigned threads);

}  // namespace satoku
