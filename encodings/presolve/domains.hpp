// The values that each node of a model may still take.
#pragma once

#include <utility>
#include <vector>

#include "encodings/model/model.hpp"

namespace satoku {

using Nodes = std::vector<const Node*>;

class Domains {
 public:
  // As declared, for the nodes that the model gains later too.
  const Domain& operator[](const Node& node) const {
    return node.id < narrowed_.size() && !narrowed_[node.id].empty() ? narrowed_[node.id] : node.domain;
  }
  bool is(const Node& node, int value) const { return (*this)[node].fixed() && (*this)[node].min() == value; }

  void cover(const Model& model) { narrowed_.resize(model.nodes().size()); }
  // Requires a node that is covered, and a domain that is not empty.
  void set(const Node& node, Domain domain) { narrowed_[node.id] = std::move(domain); }

 private:
  std::vector<Domain> narrowed_;  // empty: as declared
};

// The nodes that the statements depend on, arguments first.
Nodes nodes_under(const Model& model, const Exprs& statements);

}  // namespace satoku
