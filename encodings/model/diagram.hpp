// An automaton unrolled over a word's domains into a layered decision diagram (Pesant, 2004).
#pragma once

#include <stop_token>
#include <vector>

#include "encodings/model/automaton.hpp"

namespace satoku {

// layers[i][state] lists the moves on symbol i, whose targets are states of layer i + 1. Every state lies on an
// accepting path, and no two states of a layer have the same moves. The last layer, past the word, has the one
// accepting state.
struct Diagram {
  using Moves = std::vector<Automaton::Transition>;
  std::vector<std::vector<Moves>> layers;

  bool accepts_nothing() const { return layers.front().empty(); }
};

// The plain encoding numbers its gates by these states, so their order is frozen.
Diagram unroll(const Automaton& automaton, const std::vector<Domain>& word, const std::stop_token& stop);

// Accepts those words of `length` symbols from `alphabet` that `automaton` rejects, by the subset construction.
// Null if that takes much more work than it would for a deterministic automaton, since it can take exponentially more.
std::shared_ptr<const Automaton> complement(const Automaton& automaton, const Domain& alphabet, std::size_t length,
                                            const std::stop_token& stop);

}  // namespace satoku
