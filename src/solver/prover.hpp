// A fresh solver that answers one question, and writes down how. An incremental one can leave gaps in its proof.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>

#include "solver/solver.hpp"

namespace satoku {

class ProofLog;

class Prover {
 public:
  // Left to itself, it takes CaDiCaL if the build has it.
  explicit Prover(SolverChoice::Engine engine);
  ~Prover();

  std::string version() const;
  std::uint64_t conflicts() const { return conflicts_; }

  // Call it once. If the answer is `unsat`, `proof` has had a refutation in text DRAT. Throws what `proof` throws, or
  // Interrupted.
  Satisfiability run(const Cnf& formula, std::ostream& proof, const std::stop_token& stop);

 private:
  bool uses_cadical_;
  std::uint64_t conflicts_ = 0;
  std::unique_ptr<ProofLog> log_;  // outlives the solver, which is slow to free and so is kept after a stop
  std::unique_ptr<Solver> solver_;
};

}  // namespace satoku
