#include "solver/prover.hpp"

#include "solver/backends.hpp"

namespace satoku {

Prover::Prover(SolverChoice::Engine engine)
    : uses_cadical_(engine != SolverChoice::Engine::cryptominisat && has_cadical()) {}

std::string Prover::version() const { return uses_cadical_ ? cadical_version() : cryptominisat_version(); }

Satisfiability Prover::run(const Cnf& formula, std::ostream& proof, const std::stop_token& stop) {
  std::stop_source halt;
  const std::stop_callback relay(stop, [&] { halt.request_stop(); });
  ProofLog& log = log_.emplace(uses_cadical_ ? ProofLog::Format::drat : ProofLog::Format::frat, proof, halt);
  Satisfiability answer = Satisfiability::unknown;
  try {
    solver_ = (uses_cadical_ ? make_cadical : make_cryptominisat)(0, log.file());
    solver_->add(formula, halt.get_token());
    answer = solver_->solve({}, halt.get_token());
    conflicts_ = solver_->conflicts();
    if (answer != Satisfiability::unknown) solver_.reset();  // which flushes its own buffer
  } catch (...) {
    log.close();
    throw;
  }
  log.close();
  return answer;
}

}  // namespace satoku
