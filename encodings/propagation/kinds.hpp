// The propagators that can be switched off, which leaves their nodes to a weaker one. The solutions stay the same.
#pragma once

#include <bitset>
#include <cstddef>

namespace satoku::propagation {

enum class Kind {
  conjunction,
  first_true,
  comparison,
  maximum,
  table,
  distinct,
  subsets,
  linear,
  sumset,
  cage,
  element,
  automaton,
  cycles,
  cycle_type,
  connectivity,
  sizes,
  acyclic,
};

using Kinds = std::bitset<static_cast<std::size_t>(Kind::acyclic) + 1>;

}  // namespace satoku::propagation
