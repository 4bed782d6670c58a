// A puzzle's clauses with a switch on each clue and house, and with the literals of its vocabulary named.
//
// Presolve sees only switched statements, so it cannot hide a deduction, and whatever follows from some switches and
// facts follows from those clues, houses and facts in the puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "encodings/cnf/cnf.hpp"
#include "steps/vocabulary.hpp"

namespace satoku::steps {

class Formula {
 public:
  // Throws InputError, TooLarge or Interrupted.
  Formula(const Puzzle& puzzle, const std::stop_token& stop);

  const Cnf& cnf() const { return cnf_; }
  int variables() const { return cnf_.variables(); }
  const std::vector<Subject>& subjects() const { return subjects_; }

  // Those of the clues, and then those of the houses.
  const Lits& switches() const { return switches_; }
  bool is_house(std::size_t a_switch) const { return a_switch >= clues_; }
  std::size_t clues() const { return clues_; }
  std::optional<std::size_t> switch_of(Lit lit) const;

  const Lits& values_of(std::size_t subject) const { return values_[subject]; }  // in the order of its domain
  Lit literal(const Fact& fact) const;
  const Lits& answer() const { return answer_; }  // every literal of an answer variable

  bool is_named(Lit lit) const { return facts_[static_cast<std::size_t>(lit.variable())].has_value(); }
  Fact fact_of(Lit lit) const;  // requires is_named(lit)

 private:
  Cnf cnf_;
  std::vector<Subject> subjects_;
  std::vector<Lits> values_;
  Lits switches_;
  Lits answer_;
  std::size_t clues_;
  std::vector<std::optional<Fact>> facts_;  // by variable: what it says if it is true
};

}  // namespace satoku::steps
