// The clues that the generator may use.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// It is a blank while its clue still has Open arguments.
struct Offer {
  Clue clue;
  std::optional<std::size_t> hole;  // which of the skeleton's clues with a `?` it is, if any
};

// A rotation is a half turn. A mirror swaps left and right.
enum class Symmetry { none, rotation, mirror };

using Offers = std::vector<Offer>;
using Orbit = Offers;  // a clue and, under a symmetry, its image: they come and go together

// The clue that has the arguments: this one, or the one after its prefixes.
template <class SomeClue>
SomeClue& core_of(SomeClue& clue) {
  return clue.rule->shape == Shape::prefix ? core_of(clue.parts.front()) : clue;
}

inline bool is_to_fill(const Argument& argument) { return std::holds_alternative<Open>(argument); }

inline Puzzle with_offers(Puzzle puzzle, const Offers& offers) {
  for (const Offer& offer : offers) puzzle.clues.push_back(offer.clue);
  return puzzle;
}

inline Offers offers_of(const std::vector<Orbit>& orbits) {
  Offers offers;
  for (const Orbit& orbit : orbits) offers.insert(offers.end(), orbit.begin(), orbit.end());
  return offers;
}

}  // namespace satoku
