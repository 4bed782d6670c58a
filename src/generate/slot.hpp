// A clue whose cells are settled, but whose value is still to be chosen.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// A clue that the generator may use.
struct Offer {
  Clue clue;
  std::optional<std::size_t> hole;  // which `?` of the skeleton it fills, if any
  std::string value;                // what then stands in its place
};

// One offer for each value, of which a puzzle takes at most one.
using Slot = std::vector<Offer>;

inline Cells cells_named(const Clue& clue) {
  Cells cells;
  for (const Cells& group : clue.groups) cells.insert(cells.end(), group.begin(), group.end());
  for (const Clue& part : clue.parts) {
    for (const Cell cell : cells_named(part)) cells.push_back(cell);
  }
  return cells;
}

inline Puzzle with_offers(Puzzle puzzle, const std::vector<Offer>& offers) {
  for (const Offer& offer : offers) puzzle.clues.push_back(offer.clue);
  return puzzle;
}

}  // namespace satoku
