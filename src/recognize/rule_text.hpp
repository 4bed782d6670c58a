// What the rule text says without any sign, and what it says that nothing accounts for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "recognize/guesses.hpp"

namespace satoku::recognize {

struct DigitsGuess {
  Domain digits;
  Guess guess;
};

// Other digits than the board has, if the rule text names them and no stored solution has settled them.
std::optional<DigitsGuess> guess_digits(const Prose& prose, const Puzzle& puzzle);

// Our own legend spells out a clue whose drawing would lose something. `clues` gains them.
std::vector<Guess> spelt_clues(const Prose& prose, const Puzzle& puzzle, std::vector<Clue>& clues);

// Those that neither a standing guess nor a clue of the puzzle accounts for.
std::vector<std::string> unexplained_sentences(const Puzzle& puzzle, const std::vector<Guess>& guesses,
                                               const Prose& prose);

}  // namespace satoku::recognize
