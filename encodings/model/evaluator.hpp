// The meaning of every node, in plain arithmetic. It knows nothing of the clauses, so it can check them.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "encodings/model/labels.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

// The value of `node` when its arguments have the values `args`. Requires a node other than a variable or `joined`.
int evaluate(const Node& node, std::span<const int> args);

class Evaluator {
 public:
  // Requires a value for each variable, within its domain. The model may grow afterwards, but not by variables.
  Evaluator(const Model& model, Assignment assignment);

  int value(Term term) const;
  bool holds(Expr statement) const { return value(statement.term()) != 0; }
  bool satisfied() const;  // every requirement of the model holds

 private:
  int value_of_next(const Node& node) const;

  const Model& model_;
  Assignment assignment_;
  mutable std::vector<int> values_;  // by node id, as far as has been asked for
  mutable std::vector<int> args_;
  mutable std::map<std::size_t, ComponentLabels> labels_;  // of each graph, by node id
};

}  // namespace satoku
