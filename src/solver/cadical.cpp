// The adapter for CaDiCaL (Biere et al., CAV 2024). The library aborts on misuse, so its state is checked here.
#include "solver/backends.hpp"

#ifdef SATOKU_WITH_CADICAL
#include <algorithm>
#include <cadical.hpp>
#include <limits>
#include <stdexcept>
#include <utility>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

class Cadical final : public Solver, CaDiCaL::Terminator, CaDiCaL::Learner {
 public:
  // Even variants stay in stable mode and always decide "true", which places a digit. Odd ones keep the defaults, which
  // win on other puzzles.
  Cadical(unsigned variant, std::FILE* proof) {
    library_->set("quiet", 1);
    library_->set("seed", static_cast<int>(variant));
    library_->set("shuffle", variant > 1 ? 1 : 0);
    library_->set("shufflerandom", 1);
    library_->set("lucky", 0);  // it would try its trivial assignments again on every lap of a race
    if (variant % 2 == 0) {
      library_->set("stabilizeonly", 1);
      library_->set("forcephase", 1);
      library_->set("elim", 0);
      library_->set("walk", 0);
      library_->set("chrono", 0);
      // Shorter memories: of scores, between restarts, and of clauses.
      library_->set("scorefactor", 850);
      library_->set("reluctant", 256);
      library_->set("reduceint", 100);
      library_->set("reducetier2glue", 4);
    }
    library_->set("binary", 0);
    if (proof != nullptr) library_->trace_proof(proof, "proof");
    library_->connect_terminator(this);
    library_->connect_learner(this);
  }

  void add_clause(std::span<const Lit> clause) override {
    if (std::ranges::find(clause, always) != clause.end()) return;
    for (const Lit lit : clause) {
      if (lit != never) library_->add(lit.dimacs());
    }
    library_->add(0);
  }

  Valuation valuation() const override {
    if (library_->status() != satisfiable) throw std::logic_error("Solver::valuation requires the answer sat");
    Valuation values(static_cast<std::size_t>(library_->vars()) + 1);
    for (int variable = 1; variable < std::ssize(values); ++variable) values[variable] = library_->val(variable) > 0;
    return values;
  }

  Lits failed_assumptions() const override { return failed_; }
  std::uint64_t conflicts() const override { return conflicts_; }

  Cnf take_lemmas() override {
    keeps_lemmas_ = true;
    return std::exchange(lemmas_, {});
  }

 private:
  static constexpr int max_lemma_size = 8;  // 4 shares too little, and 12 gains nothing
  static constexpr int satisfiable = 10;
  static constexpr int unsatisfiable = 20;

  void declare(int variables) override { library_->reserve(variables); }

  Satisfiability search(std::span<const Lit> assumptions, const std::stop_token& stop,
                        std::uint64_t max_conflicts) override {
    failed_ = {never};
    if (std::ranges::find(assumptions, never) != assumptions.end()) return Satisfiability::unsat;
    failed_.assign(assumptions.begin(), assumptions.end());
    std::erase(failed_, always);
    for (const Lit lit : failed_) library_->assume(lit.dimacs());
    if (max_conflicts <= std::numeric_limits<int>::max()) library_->limit("conflicts", static_cast<int>(max_conflicts));

    stop_ = stop;
    const int status = solve_or_abandon(library_);
    if (status != unsatisfiable) return status == satisfiable ? Satisfiability::sat : Satisfiability::unknown;
    std::erase_if(failed_, [&](Lit lit) { return !library_->failed(lit.dimacs()); });
    return Satisfiability::unsat;
  }

  bool terminate() override { return is_stopped(stop_); }

  // The library has no counter to read, but offers each clause that it learns, a literal at a time.
  bool learning(int size) override {
    ++conflicts_;
    return keeps_lemmas_ && size <= max_lemma_size;
  }
  void learn(int lit) override {
    if (lit != 0) return lemma_.push_back(Lit::from_dimacs(lit));
    lemmas_.add(lemma_);
    lemma_.clear();
  }

  std::unique_ptr<CaDiCaL::Solver> library_ = std::make_unique<CaDiCaL::Solver>();
  std::stop_token stop_;
  Lits failed_;
  bool keeps_lemmas_ = false;
  Lits lemma_;
  Cnf lemmas_;
  std::uint64_t conflicts_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_cadical(unsigned variant, std::FILE* drat_proof) {
  return std::make_unique<Cadical>(variant, drat_proof);
}
std::string cadical_version() { return std::string("CaDiCaL ") + CaDiCaL::Solver::version(); }

}  // namespace satoku
#else
namespace satoku {

std::unique_ptr<Solver> make_cadical(unsigned /*variant*/, std::FILE* /*drat_proof*/) { return nullptr; }
std::string cadical_version() { return ""; }

}  // namespace satoku
#endif
