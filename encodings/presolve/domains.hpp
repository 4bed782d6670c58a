// The values that each node of a model may still take.
#pragma once

#include <optional>
#include <vector>

#include "encodings/model/model.hpp"

namespace satoku {

class Domains {
 public:
  explicit Domains(const Model& model) : narrowed_(model.nodes().size()) {}

  const Domain& operator[](const Node& node) const {
    return narrowed_[node.id].empty() ? node.domain : narrowed_[node.id];
  }
  bool is(const Node& node, int value) const { return (*this)[node].fixed() && (*this)[node].min() == value; }

  // Requires a domain that is not empty.
  void set(const Node& node, Domain domain) { narrowed_[node.id] = std::move(domain); }

 private:
  std::vector<Domain> narrowed_;  // empty: as declared
};

// The nodes that the statements depend on, arguments first.
std::vector<const Node*> nodes_under(const Model& model, const Exprs& statements);

// Propagates the statements up and down the graph to a fixpoint. No solution uses a value that is removed.
// Nothing if there is no solution.
std::optional<Domains> narrow_domains(const Model& model, const Exprs& statements);

}  // namespace satoku
