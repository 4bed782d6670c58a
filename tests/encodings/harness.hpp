// The suite that every encoding shares. A constraint is stated twice, as an expression and as a predicate on plain
// ints, and both the Evaluator and the formula's models are compared with brute force under every EncodingOptions,
// and in the plain profile. So is the branching search, with each of its propagators on and off.
#pragma once

#include <cstddef>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "encodings/encode.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {

using Ints = std::vector<int>;
using Domainlist = std::vector<Domain>;
using Predicate = std::function<bool(const Ints&)>;
using Builder = std::function<Expr(const Terms&)>;

// The variables, and what is required of them whatever becomes of the constraint under test.
struct Space {
  Domainlist domains;
  std::vector<Ints> distinct_groups;
  std::size_t helpers = 0;  // the last variables have Role::helper

  std::vector<Ints> points() const;
};

struct Problem {
  Space space;
  std::function<void(Model&, const Terms&)> require;
  Predicate holds;
};

// The first way in which the library departs from brute force; empty if there is none. `tamper` edits each formula.
std::string disagreement(const Problem& problem, const std::function<Cnf(const Cnf&)>& tamper = {});
// Removes values for as long as the problem still fails.
Problem shrunk(Problem problem);

void expect_solutions(const Problem& problem);
// For a space too large to list: the formulas have a model at just those of `points` where the predicate holds.
void expect_at_points(const Problem& problem, const std::vector<Ints>& points);

// Plain, guarded, negated and counted.
void expect_statement(const Space& space, const Builder& build, const Predicate& holds);
// Equal to a variable, and in statements that use its one-hot and its order view.
void expect_term(const Space& space, const std::function<Term(const Terms&)>& build,
                 const std::function<int(const Ints&)>& value);

// The same numbers on every platform, which the standard distributions do not promise.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int roll(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  bool one_in(int n) { return roll(1, n) == 1; }
  Ints rolls(std::size_t count, int low, int high);
  Ints permutation(int size);  // of 0..size-1
  Domain domain(int low, int high, int most_values);
  Domainlist domains(int count, int low, int high, int most_values);

 private:
  std::mt19937 engine_;
};

// Runs seeds 1..count, and stops at the first failure, which names its seed.
void for_seeds(unsigned count, const std::function<void(Dice&)>& test);

Terms pick(const Terms& terms, const Ints& indices);
Ints pick(const Ints& values, const Ints& indices);
int total_of(const Ints& values);
bool no_repeats(const Ints& values);
std::vector<Lits> clauses_of(const Cnf& cnf);

}  // namespace satoku
