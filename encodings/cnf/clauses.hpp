// What an encoding writes to: a formula, with Tseitin gates that are made once and then shared.
#pragma once

#include <initializer_list>
#include <stop_token>
#include <unordered_map>

#include "encodings/cnf/cnf.hpp"
#include "encodings/hash.hpp"

namespace satoku {

// What must hold unconditionally cannot, so there is no solution.
struct Contradiction : std::exception {};

class Clauses {
 public:
  explicit Clauses(Cnf& cnf, std::stop_token stop = {}) : cnf_(cnf), stop_(std::move(stop)) {}

  const std::stop_token& stop() const { return stop_; }
  Lit fresh() { return cnf_.new_variable(); }
  Lits fresh(std::size_t count);

  void add(std::span<const Lit> clause);  // throws Contradiction rather than add an empty clause
  void add(std::initializer_list<Lit> clause) { add(std::span(clause.begin(), clause.size())); }
  void implies(Lit premise, Lit conclusion) { add({~premise, conclusion}); }
  // All the premises together imply one of the options.
  void implies_any(std::initializer_list<Lit> premises, const Lits& options);
  void at_most_one(const Lits& lits, Lit guard = always);
  void exactly_one(const Lits& lits);

  // A literal equivalent to the conjunction, or to the disjunction.
  Lit all(Lits lits);
  Lit any(Lits lits);

 private:
  Cnf& cnf_;
  std::stop_token stop_;
  std::unordered_map<Lits, Lit, SequenceHash> conjunctions_;
  Lits scratch_;
};

}  // namespace satoku
