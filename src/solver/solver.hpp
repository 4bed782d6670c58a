// What satoku asks of an incremental SAT solver.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "encodings/cnf/cnf.hpp"

namespace satoku {

enum class Satisfiability { sat, unsat, unknown };

inline constexpr std::uint64_t no_conflict_limit = std::numeric_limits<std::int64_t>::max();

// Literals may be constant, and a variable exists from the first time that it is named.
class Solver {
 public:
  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  virtual void declare(int variables) = 0;  // so that a valuation covers them, named or not

  // Throws Interrupted, after which the solver holds only part of the formula.
  void add(const Cnf& cnf, const std::stop_token& stop = {});
  // The same, for a solver without clauses yet. It may keep the formula, and so spare a copy.
  virtual void start_from(const std::shared_ptr<const Cnf>& cnf, const std::stop_token& stop) { add(*cnf, stop); }
  virtual void add_clause(std::span<const Lit> clause) = 0;

  // `unknown` only if `stop` was requested, or after about `max_conflicts` in this call. The solver stays usable
  // whatever the answer.
  Satisfiability solve(std::span<const Lit> assumptions = {}, const std::stop_token& stop = {},
                       std::uint64_t max_conflicts = no_conflict_limit) {
    return stop.stop_requested() ? Satisfiability::unknown : search(assumptions, stop, max_conflicts);
  }

  // Requires that the last answer was `sat`. Covers every variable named by then.
  virtual Valuation valuation() const = 0;
  // Requires that the last answer was `unsat`. Some of its assumptions that cannot all hold; far from minimal.
  virtual Lits failed_assumptions() const = 0;

  virtual std::uint64_t conflicts() const = 0;  // over all calls

  // Short clauses that it has learnt since the last call, and that follow from the formula. None before the first call.
  virtual Cnf take_lemmas() { return {}; }

 private:
  virtual Satisfiability search(std::span<const Lit> assumptions, const std::stop_token& stop,
                                std::uint64_t max_conflicts) = 0;
};

inline constexpr unsigned max_threads = 8;  // on one puzzle, since each holds a copy of the formula

struct SolverChoice {
  enum class Engine {
    automatic,  // CryptoMiniSat, and then CaDiCaL if the build has it and the puzzle is not settled quickly
    cryptominisat,
    cadical,
  };

  Engine engine = Engine::automatic;
  unsigned threads = 1;              // with one, the same questions always get the same answers
  unsigned first_variant = 0;        // solvers that race without sharing memory each take another
  std::vector<std::string> command;  // a DIMACS solver and its arguments, to run in place of the engine

  bool is_automatic() const { return engine == Engine::automatic && command.empty(); }
};

bool has_cadical();
unsigned available_cores();

// Requires an engine that the build has.
std::unique_ptr<Solver> make_solver(const SolverChoice& choice = {});

// "CryptoMiniSat 5.11.4, CaDiCaL sc2021"
std::string solver_version();

}  // namespace satoku
