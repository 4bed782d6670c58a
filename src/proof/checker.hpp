// A forward checker of DRAT proofs (Wetzler, Heule and Hunt, "DRAT-trim", 2014). It uses nothing else of satoku's.
//
// A lemma is admitted if unit propagation refutes its negation (RUP), or does so for each of its resolvents on its
// first literal (RAT). Either keeps a satisfiable formula satisfiable, and so does any deletion. What propagation has
// fixed stays as a unit clause, even if its reason is deleted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace satoku::drat {

// Literals are DIMACS numbers other than 0.
class Checker {
 public:
  explicit Checker(int variables);  // of the formula; a proof may use any others

  void add(std::span<const int> clause);  // on trust
  bool follows(std::span<const int> lemma);
  void remove(std::span<const int> clause);  // if it is there

  bool refuted() const { return refuted_; }

 private:
  using Literal = std::uint32_t;  // twice the variable, plus one if it is negated
  using Offset = std::uint32_t;   // in the arena, which holds each clause as its size and its literals

  struct Watch {
    Literal blocker;  // while this is true, the clause need not be read
    Offset clause;
  };

  bool is_true(Literal literal) const { return true_[literal] != 0; }
  bool is_false(Literal literal) const { return true_[literal ^ 1U] != 0; }
  std::span<Literal> literals_at(Offset clause) { return {&arena_[clause + 1], arena_[clause]}; }
  std::vector<Watch>& watchers(Literal literal, std::size_t size) { return (size == 2 ? binary_ : long_)[literal]; }

  std::uint64_t import(std::span<const int> clause);
  void store(std::span<const Literal> clause, std::uint64_t fingerprint);
  void collect_garbage();

  bool is_refuted_without(std::span<const Literal> clause, Literal except);
  bool has_rat(Literal pivot);
  bool assign(Literal literal);
  bool propagate();
  bool visit_long_clauses(Literal falsified);
  void backtrack(std::size_t size);

  int variables_;
  std::unordered_map<int, std::uint32_t> extra_variables_;
  std::vector<Literal> imported_;

  std::vector<Literal> arena_;
  std::size_t garbage_ = 0;
  std::unordered_multimap<std::uint64_t, Offset> clauses_;  // by fingerprint: a collision can only delete the wrong one

  std::vector<std::uint8_t> true_;  // this and the next three: by literal
  std::vector<std::uint8_t> seen_;
  std::vector<std::vector<Watch>> binary_;
  std::vector<std::vector<Watch>> long_;
  std::vector<Literal> trail_;
  std::size_t propagated_ = 0;
  bool refuted_ = false;
};

}  // namespace satoku::drat
