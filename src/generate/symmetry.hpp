// Pairs each clue with its image, so that the clues' cells make a symmetric pattern.
#pragma once

#include <vector>

#include "generate/offer.hpp"
#include "queries/dice.hpp"

namespace satoku {

// A rotation is a half turn. A mirror swaps left and right.
enum class Symmetry { none, rotation, mirror };

// The blank and its image, or the blank alone if it is its own image or the board has no cells there. Empty if the two
// clash.
Orbit orbit_of(const Clue& blank, Symmetry symmetry, const Geometry& geometry, Dice& dice);

// Each offer with the one that lies on its image, if there is one.
std::vector<Orbit> paired_up(Offers offers, Symmetry symmetry, const Geometry& geometry);

}  // namespace satoku
