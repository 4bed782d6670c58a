// Visits every solution in flat memory.
//
// Blocking clauses pile up and slow the solver down, so this walks the search tree instead (Toda and Soh, 2016), with
// unit propagation at each node and the evaluator at each leaf. Where solutions are dense, that is all it takes. Where
// it keeps meeting dead ends, it asks the SAT solver, which either refutes the branch or shows the way to a solution in
// it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "queries/search.hpp"
#include "solver/propagator.hpp"

namespace satoku {

class Enumerator {
 public:
  // Requires a search from which nothing was excluded, and which outlives this. Throws as Search::find does.
  Enumerator(Search& search, Job& job);

  // Shows `wants_more` each answer in which the assumptions hold, once, until it says no. True if it saw them all.
  bool for_each(std::span<const Lit> assumptions, const std::function<bool(const Assignment&)>& wants_more);

 private:
  struct Choices {
    std::size_t variable;
    bool is_helper;
    Lits lits;  // one for each value
    const Domain* values;
  };

  // "x = v" is tried first, and then its negation.
  struct Branch {
    Lit lit;
    bool is_last_side;
    bool is_on_helper;
    std::size_t settled;  // how many of `order_` had a value before it
  };

  bool descend(const std::optional<Assignment>& guide);
  const Choices* fewest_choices();
  bool push(Branch branch);
  void pop();
  bool advance();
  std::optional<Assignment> consult_solver();

  Search& search_;
  Job& job_;
  Propagator propagator_;
  std::vector<Choices> choices_;
  std::vector<const Choices*> order_;  // those with a value come first
  std::size_t settled_ = 0;
  std::vector<Branch> path_;
  Assignment assignment_;
  std::size_t dead_ends_ = 0;  // since the last solution
};

}  // namespace satoku
