// The values to try for each `?` of a clue, and whether they stand for all.
#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// One `?`.
struct Gap {
  Place place;
  std::vector<Argument> values;  // as they would be written there: numbers, numerals or lists
  Domain tried;                  // indexes of those that the rule accepts

  // Every other value makes the clue false, or says what the value with the index `stand_in` says.
  bool covers_all = false;
  std::optional<int> stand_in;
};

struct Trial {
  Clue clue;
  std::vector<int> chosen;  // for each gap, the index of its value
};

struct Trials {
  std::vector<Gap> gaps;
  std::vector<Trial> open;  // those that do not plainly fail
};

// Requires a clue of `blanks_in`. Throws InputError if its rule refuses every value, and Interrupted.
Trials trials_of(const Clue& blank, const Meaning& puzzle, const std::stop_token& stop);

}  // namespace satoku
