// What the rule text says without any sign, and how far it bears the guesses out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "prose/accounts.hpp"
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

// What each sentence says of the puzzle with the guesses that stand.
std::vector<prose::Account> account_with(const Puzzle& puzzle, std::vector<Guess>& guesses);

// Adds the rules for the whole grid that a sentence states in full, and takes away the guesses that one denies.
void follow_sentences(const Puzzle& puzzle, std::vector<Guess>& guesses);

// A guess that stands may still be wrong: a sentence about its drawings is open, or none states all of its rule.
bool is_doubtful(const Guess& guess, const Puzzle& puzzle, const std::vector<prose::Account>& accounts);

}  // namespace satoku::recognize
