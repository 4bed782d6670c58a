// Matches signs and rule text against the table of readings.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "recognize/prose.hpp"
#include "recognize/signs.hpp"

namespace satoku::recognize {

struct Guess : Recognition::Guess {
  std::string preamble;  // the statements that its clues need; another guess may have the same
  std::vector<const Sign*> signs;
  std::set<std::size_t> clauses;  // of the prose, which it accounts for
  bool is_of_board = false;       // it has changed the board, so its clue is a header that is there already

  bool stands() const { return objection.empty(); }
};

// They point into `signs`.
std::vector<Guess> make_guesses(const Puzzle& puzzle, const std::vector<Sign>& signs, const Prose& prose);

std::string look_in_words(const Sign& sign);  // "green line"

}  // namespace satoku::recognize
