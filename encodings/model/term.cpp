#include "encodings/model/term.hpp"

#include "encodings/model/node.hpp"

namespace satoku {

Term::Term(const Node& node) {
  if (node.op == Op::constant) {
    constant_ = node.data[0];
  } else {
    node_ = &node;
  }
}

Domain Term::domain() const { return is_constant() ? Domain{constant_} : node_->domain; }

std::int64_t Term::key() const {
  constexpr std::int64_t past_constants = std::int64_t{1} << 32;
  return is_constant() ? constant_ : past_constants + static_cast<std::int64_t>(node_->id);
}

}  // namespace satoku
