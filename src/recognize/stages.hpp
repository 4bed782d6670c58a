// The stages that recognize.cpp takes the signs and the guesses through.
#pragma once

#include <optional>
#include <vector>

#include "prose/accounts.hpp"
#include "queries/job.hpp"
#include "recognize/guesses.hpp"

namespace satoku::recognize {

// own_clues.cpp: the clues that a puzzle has as data, seen as signs.

// A setting tool may draw a clue beside the data that states it, and we may draw one that the legend spells out. Those
// signs are taken away, and their drawings returned.
Parts remove_pictures_of_clues(const Puzzle& puzzle, const std::vector<Clue>& spelt, std::vector<Sign>& signs);

// The same for walls without a colour that only trace all the borders of the boxes, or all the lines within them.
Parts remove_pictures_of_board(const Geometry& board, std::vector<Sign>& signs);

// rule_text.cpp: what the rule text says without any sign, and how far it bears the guesses out.

// Other digits than the board has, if the rule text names them and no stored solution has settled them.
std::optional<Guess> guess_digits(const Prose& prose, const Puzzle& puzzle);

// Our own legend spells out a clue whose drawing would lose something. `clues` gains them.
std::vector<Guess> spelt_clues(const Prose& prose, const Puzzle& puzzle, std::vector<Clue>& clues);

// What each sentence says of the puzzle with the guesses that stand.
std::vector<prose::Account> account_with(const Puzzle& puzzle, std::vector<Guess>& guesses);

// Adds the rules for the whole grid that a sentence states in full, and takes away the guesses that one denies.
void follow_sentences(const Puzzle& puzzle, std::vector<Guess>& guesses);

// A guess that stands may still be wrong: a sentence about its drawings is open, or none states all of its rule.
bool is_doubtful(const Guess& guess, const Puzzle& puzzle, const std::vector<prose::Account>& accounts);

// evidence.cpp: tests guesses against a stored solution, or failing that against the solver.
// The puzzle's own data is never on trial.

// Each gives an objection to the guesses that cannot stand. All throw Interrupted.
void withdraw_malformed(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job);
void weigh_evidence(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job);  // requires the above

bool has_solution(const Puzzle& puzzle, const Job& job);

// draft.cpp: gives the puzzle the clues that stand for its drawings, with the remarks that a setter needs to finish it.

// In both, a rule that the puzzle defines by now takes the place of ours.
void add_guesses(const std::vector<Guess>& guesses, Puzzle& puzzle);

// The signs of each look become clues of a rule that allows anything, and stay open. `others` are the drawings that are
// part of no sign. Returns the drawings that the stubs' own looks do not show.
Parts add_stubs(const Signs& left, int others, Puzzle& puzzle);

}  // namespace satoku::recognize
