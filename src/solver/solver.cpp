// The part of the solver interface that all adapters share.
#include "solver/solver.hpp"

#include "encodings/limits.hpp"

namespace satoku {

void Solver::add(const Cnf& cnf, const std::stop_token& stop) {
  // Declaring millions of variables at once would be deaf to a stop for too long.
  constexpr int variables_at_once = 1 << 16;
  for (int declared = variables_at_once; declared < cnf.variables(); declared += variables_at_once) {
    throw_if_stopped(stop);
    declare(declared);
  }
  declare(cnf.variables());
  for (std::size_t clause = 0; clause < cnf.size(); ++clause) {
    throw_if_stopped(stop);
    add_clause(cnf[clause]);
  }
}

}  // namespace satoku
