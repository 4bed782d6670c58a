// The adapter for CryptoMiniSat (Soos, Nohl and Castelluccia, SAT 2009). The library ends the process on misuse, so
// every precondition is met or checked here.
#include <cryptominisat5/cryptominisat.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <stdexcept>
#include <vector>

#include "encodings/limits.hpp"
#include "solver/backends.hpp"
#include "solver/ticker.hpp"

namespace satoku {
namespace {

constexpr int max_solver_variables = (1 << 28) - 2;

// The library clears its interrupt flag as a search starts, so raising it once could be missed: a ticker minds the
// flag. Most searches are too short to be worth its thread, so on a small formula each first tries without one.
constexpr std::size_t small_formula_clauses = 100'000;
constexpr std::uint64_t conflicts_without_thread = 200;

class CryptoMiniSat final : public Solver {
 public:
  // Our formulas are small and already propagate well, so inprocessing costs more than it saves. A positive decision
  // places a digit, which says far more than ruling one out.
  CryptoMiniSat(unsigned variant, std::FILE* proof) {
    // This preset is the one way to ask for plain VSIDS with geometric restarts, which are up to twice as fast here.
    if (variant % 2 == 0) library_->set_up_for_arjun();
    if (variant > 0) library_->set_seed(variant);
    library_->set_polarity_mode(variant < 2 ? CMSat::PolarityMode::polarmode_pos
                                            : CMSat::PolarityMode::polarmode_automatic);
    library_->set_no_simplify();
    library_->set_no_simplify_at_startup();
    library_->set_sls(0);
    library_->set_intree_probe(0);
    library_->set_distill(0);
    library_->set_find_xors(false);
    library_->set_no_bva();
    library_->set_no_bve();
    library_->set_scc(0);
    if (proof != nullptr) library_->set_frat(proof);  // before any variable, or it ends the process
  }

  void add_clause(std::span<const Lit> clause) override {
    answer_ = Satisfiability::unknown;
    ++clauses_;
    translate(clause);
    if (std::ranges::find(clause, always) == clause.end()) library_->add_clause(buffer_);
  }

  Valuation valuation() const override {
    if (answer_ != Satisfiability::sat) throw std::logic_error("Solver::valuation requires the answer sat");
    const std::vector<CMSat::lbool>& model = library_->get_model();
    Valuation values(static_cast<std::size_t>(variables_) + 1);
    for (std::size_t at = 0; at < model.size() && at + 1 < values.size(); ++at) {
      values[at + 1] = model[at] == CMSat::l_True;
    }
    return values;
  }

  Lits failed_assumptions() const override {
    if (answer_ != Satisfiability::unsat)
      throw std::logic_error("Solver::failed_assumptions requires the answer unsat");
    return failed_;
  }

  std::uint64_t conflicts() const override { return conflicts_; }

 private:
  void declare(int variables) override {
    if (variables <= variables_) return;
    if (variables > max_solver_variables) throw TooLarge("the formula has more variables than the SAT solver can hold");
    library_->new_vars(static_cast<std::size_t>(variables - variables_));
    variables_ = variables;
  }

  Satisfiability search(std::span<const Lit> assumptions, const std::stop_token& stop,
                        std::uint64_t max_conflicts) override {
    answer_ = Satisfiability::unknown;
    failed_.clear();
    if (std::ranges::find(assumptions, never) != assumptions.end()) {
      failed_ = {never};
      return answer_ = Satisfiability::unsat;
    }
    translate(assumptions);

    const CMSat::lbool result = run_until(stop, max_conflicts);
    if (result == CMSat::l_True) answer_ = Satisfiability::sat;
    if (result == CMSat::l_False) {
      answer_ = Satisfiability::unsat;
      if (library_->okay()) read_conflict();  // otherwise no assumption is to blame
    }
    return answer_;
  }

  CMSat::lbool run(std::uint64_t max_conflicts) {
    library_->set_max_confl(max_conflicts);
    const CMSat::lbool result = solve_or_abandon(library_, &buffer_);
    conflicts_ = library_->get_sum_conflicts();
    return result;
  }

  CMSat::lbool run_until(const std::stop_token& stop, std::uint64_t max_conflicts) {
    if (max_conflicts <= conflicts_without_thread) return run(max_conflicts);
    const CMSat::lbool quick = clauses_ < small_formula_clauses ? run(conflicts_without_thread) : CMSat::l_Undef;
    if (quick != CMSat::l_Undef) return quick;
    const Ticker minder = every(std::chrono::milliseconds(5), [&] {
      if (stop.stop_requested()) interrupt_ = true;
    });
    return run(max_conflicts);
  }

  // The library gives a clause: the negations of the assumptions that failed.
  void read_conflict() {
    for (const CMSat::Lit lit : library_->get_conflict()) {
      const Lit positive = Lit::positive(static_cast<int>(lit.var()) + 1);
      failed_.push_back(lit.sign() ? positive : ~positive);
    }
  }

  // Puts the literals that are not constant in the buffer, and declares their variables.
  void translate(std::span<const Lit> literals) {
    buffer_.clear();
    for (const Lit lit : literals) {
      if (lit.is_constant()) continue;
      declare(lit.variable());
      buffer_.emplace_back(static_cast<std::uint32_t>(lit.variable() - 1), lit.negated());
    }
  }

  std::atomic<bool> interrupt_ = false;
  std::unique_ptr<CMSat::SATSolver> library_ = std::make_unique<CMSat::SATSolver>(nullptr, &interrupt_);
  int variables_ = 0;
  std::vector<CMSat::Lit> buffer_;
  Satisfiability answer_ = Satisfiability::unknown;
  Lits failed_;
  std::size_t clauses_ = 0;
  std::uint64_t conflicts_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_cryptominisat(unsigned variant, std::FILE* frat_proof) {
  return std::make_unique<CryptoMiniSat>(variant, frat_proof);
}

std::string cryptominisat_version() { return std::string("CryptoMiniSat ") + CMSat::SATSolver::get_version(); }

}  // namespace satoku
