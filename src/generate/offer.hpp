// The clues that the generator may use.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "puzzle/blanks.hpp"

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
