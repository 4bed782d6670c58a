// A word of the store, and a statement about it.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <cstdint>

#include "encodings/word.hpp"

namespace satoku::propagation {

template <class Item, std::size_t Inline>
using Few = boost::container::small_vector<Item, Inline>;

using Slot = std::uint32_t;  // the index of a word
using Slots = Few<Slot, 12>;

// "The one bit that the slot ends with is in `mask`."
struct Literal {
  Slot slot;
  Word mask;

  Literal operator!() const { return {slot, ~mask}; }
  bool is_true(const auto& words) const { return (words[slot] & ~mask) == 0; }
  bool is_false(const auto& words) const { return (words[slot] & mask) == 0; }
  bool is_open(const auto& words) const { return !is_true(words) && !is_false(words); }
};

}  // namespace satoku::propagation
