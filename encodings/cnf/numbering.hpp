// The CNF variables that stand for a model's variables. They come first, one for each value of each declared domain,
// in the order of declaration. Nothing else affects them, so a solver's output can be read without encoding again.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "encodings/cnf/cnf.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

class Numbering {
 public:
  explicit Numbering(const Model& model);

  int size() const { return first_.back() - 1; }

  // "The variable with this index has this value"; `never` for a value outside its domain.
  Lit literal(std::size_t variable, int value) const;

  // What one of its own literals says.
  Assumption meaning(Lit lit) const;

  // Nothing unless each variable has exactly one value.
  std::optional<Assignment> decode(const Valuation& valuation) const;

  // "Some answer variable differs from `assignment`."
  Lits blocking_clause(const Assignment& assignment) const;

 private:
  const Domain& domain(std::size_t variable) const { return model_.variables()[variable].term.node().domain; }

  const Model& model_;
  std::vector<int> first_;  // the number of each variable's lowest value, then one past the end
};

}  // namespace satoku
