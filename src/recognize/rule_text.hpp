// What the rule text says without any sign, and what it says that nothing accounts for.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "recognize/guesses.hpp"

namespace satoku::recognize {

// Gives the board other digits, if the rule text names them and the givens allow it.
std::optional<Recognition::Guess> guess_digits(const Prose& prose, Puzzle& puzzle);

// Our own legend spells out a clue whose drawing would lose something. `covered` gains the cells of those clues.
std::vector<Guess> spelt_clues(const Prose& prose, const Puzzle& puzzle, std::set<Cell>& covered);

// Those that neither a standing guess nor a clue of the puzzle accounts for.
std::vector<std::string> unexplained_sentences(const Puzzle& puzzle, const std::vector<Guess>& guesses,
                                               const Prose& prose);

}  // namespace satoku::recognize
