// Each variable in turn is assumed to have a random value, and an assumption that fails is dropped for the next. Going
// in reading order keeps clear of the hard instances that a half-full grid of scattered givens makes.
#include "queries/random_solution.hpp"

#include <cstddef>
#include <utility>

#include "queries/dice.hpp"
#include "solver/propagator.hpp"

namespace satoku {

std::optional<Assignment> random_solution(Search& search, std::mt19937_64& random, std::span<const Lit> assumptions) {
  std::optional<Assignment> witness = search.find(assumptions);  // always meets all that is assumed
  if (!witness) return std::nullopt;

  const Model& model = search.board().model();
  Propagator propagator(search.formula(), model.stop());  // spares the solver the values that plainly fail
  Lits assumed;
  const auto keep = [&](Lit lit) {
    if (!propagator.assume(lit)) throw SelfCheckFailed("unit propagation refutes a solution");
    assumed.push_back(lit);
  };
  for (const Lit lit : assumptions) keep(lit);

  for (std::size_t variable = 0; variable < witness->size(); ++variable) {
    for (const int value : shuffled(model.variables()[variable].term.node().domain.values(), random)) {
      if (value == (*witness)[variable]) break;
      const Lit lit = search.numbering().literal(variable, value);
      if (propagator.is_false(lit)) continue;
      assumed.push_back(lit);
      std::optional<Assignment> other = search.find(assumed);
      assumed.pop_back();
      if (!other) continue;
      witness = std::move(other);
      break;
    }
    keep(search.numbering().literal(variable, (*witness)[variable]));
  }
  return witness;
}

}  // namespace satoku
