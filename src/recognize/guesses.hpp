// Matches signs and rule text against the table of readings.
#pragma once

#include <string>
#include <vector>

#include "recognize/clues.hpp"
#include "recognize/prose.hpp"
#include "recognize/signs.hpp"

namespace satoku::recognize {

struct Guess : Recognition::Guess {
  std::string rule_name;                   // without any number
  std::optional<Domain> digits;            // it gives them to the board, so its clue is a header and none is made
  std::shared_ptr<const Puzzle> preamble;  // the definitions that its clues need; another guess may have the same
  Signs signs;
  std::vector<GuessedClue> made;
  bool is_ambiguous = false;  // the drawings and the evidence allow another reading too

  bool stands() const { return objection.empty(); }
  void add(GuessedClue clue);
};

// They point into `signs`.
std::vector<Guess> make_guesses(const Puzzle& puzzle, const std::vector<Sign>& signs, const Prose& prose);

std::string look_in_words(const Sign& sign);  // "green line"

bool speaks_of(const Clause& clause, const Sign& sign);  // by its colour or its shape

using Suspects = std::vector<Guess*>;

Suspects standing(std::vector<Guess>& guesses);  // those that have clues to add

// The puzzle as it would be with them. Their clues come last, in order.
Puzzle with_guesses(Puzzle puzzle, const Suspects& guesses);

}  // namespace satoku::recognize
