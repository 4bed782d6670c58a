// Where a group of distinct terms shares two or more with another, as a box does with a row, or a cage with either.
#pragma once

#include <algorithm>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {

struct Overlap {  // NOLINT(bugprone-exception-escape): a small vector moves without allocating
  Word members;   // by place in the group
  Slots others;   // the rest of the other group
  Word needed;    // the values that the other group must have

  bool is_among_others(Slot slot) const { return std::ranges::find(others, slot) != others.end(); }
  Word values_of_others(const auto& store) const {
    Word values = 0;
    for (const Slot other : others) values |= store[other];
    return values;
  }
};

// Requires at most 64 terms. All words start at `base`.
std::vector<Overlap> overlaps_of(const Nodes& group, int base, Compiler& compiler);

}  // namespace satoku::propagation
