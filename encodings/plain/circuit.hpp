// The gates of plain profile 1. Each defines a new variable as a function of older ones, and forbids nothing.
#pragma once

#include <initializer_list>
#include <map>
#include <stop_token>
#include <utility>

#include "encodings/cnf/cnf.hpp"

namespace satoku::plain {

class Circuit {
 public:
  explicit Circuit(std::stop_token stop) : stop_(std::move(stop)) {}

  Lit fresh() { return cnf_.new_variable(); }
  void add(std::span<const Lit> clause);
  void add(std::initializer_list<Lit> clause) { add(std::span(clause.begin(), clause.size())); }

  Lit all(Lits inputs);
  Lit any(Lits inputs);
  Lit several(const Lits& inputs);  // two or more

  // The outcome of the case that holds. Requires that exactly one does.
  Lit choose(const Lits& cases, const Lits& outcomes);
  void define_by_cases(Lit output, const Lits& cases, const Lits& outcomes);

  const Cnf& cnf() const { return cnf_; }
  Cnf take() { return std::move(cnf_); }

 private:
  Cnf cnf_;
  std::stop_token stop_;
  std::map<Lits, Lit> conjunctions_;
};

}  // namespace satoku::plain
