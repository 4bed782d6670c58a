// An order of nodes by what they say. Their ids will not do for a formula that must never change: those follow the
// order in which a compiler happens to evaluate a rule's operands.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <vector>

#include "encodings/model/model.hpp"

namespace satoku::plain {

class CanonicalOrder {
 public:
  explicit CanonicalOrder(const Model& model);

  // The places of a node's arguments: in this order if they can be exchanged, and otherwise as they stand.
  std::vector<std::size_t> places(const Node& node) const;

 private:
  struct Key {
    int first_variable = std::numeric_limits<int>::max();  // keeps neighbouring cells together
    std::uint64_t fingerprint = 0;
    friend auto operator<=>(const Key&, const Key&) = default;
  };

  Key key_of(const Node& node) const;

  std::vector<Key> keys_;  // by id
};

}  // namespace satoku::plain
