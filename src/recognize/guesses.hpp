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
  std::shared_ptr<const Puzzle> preamble;  // the definitions that its clues need; another guess may have the same
  std::vector<const Sign*> signs;
  std::vector<GuessedClue> made;
  bool is_of_board = false;   // it has changed the board, so its clue is a header that is there already
  bool is_ambiguous = false;  // the drawings and the evidence allow another reading too

  bool stands() const { return objection.empty(); }
  void add(GuessedClue clue);
};

// They point into `signs`.
std::vector<Guess> make_guesses(const Puzzle& puzzle, const std::vector<Sign>& signs, const Prose& prose);

std::string look_in_words(const Sign& sign);  // "green line"

bool speaks_of(const Clause& clause, const Sign& sign);  // by its colour or its shape

}  // namespace satoku::recognize
