// The part of the solver interface that all adapters share, and the choice among them.
#include "solver/solver.hpp"

#include <algorithm>

#include "encodings/limits.hpp"
#include "solver/backends.hpp"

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

bool has_cadical() { return !cadical_version().empty(); }

std::unique_ptr<Solver> make_solver(const SolverChoice& choice) {
  if (!choice.command.empty()) return make_external_solver(choice.command);
  using Engine = SolverChoice::Engine;
  const auto opener = choice.engine == Engine::cadical ? make_cadical : make_cryptominisat;
  const auto racer = choice.engine == Engine::automatic && has_cadical() ? make_cadical : opener;
  const unsigned first = choice.first_variant;
  if (racer == opener && choice.threads == 1) return opener(first, nullptr);
  return make_portfolio(
      opener(first, nullptr), [racer, first](unsigned variant) { return racer(first + variant, nullptr); },
      std::min(choice.threads, max_threads));
}

std::string solver_version() { return cryptominisat_version() + (has_cadical() ? ", " + cadical_version() : ""); }

}  // namespace satoku
