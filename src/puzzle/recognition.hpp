// The account of what was made of a puzzle's drawings and rule text. Every result that rests on it must show it.
#pragma once

#include <string>
#include <vector>

namespace satoku {

struct Recognition {
  // All the drawings of one look, taken for clues of one rule.
  struct Guess {
    std::string rule;                // "whisper 5"
    std::string source;              // "green lines", or "the rule text"
    std::string sentence;            // of the rule text, if one says so
    std::vector<std::string> clues;  // as in a .sudoku file
    std::string objection;           // why it was withdrawn

    std::string name() const { return rule + " from " + source; }
  };

  std::vector<Guess> guesses;
  std::vector<Guess> withdrawn;
  std::vector<std::string> remarks;  // for a draft, on the guesses that have no clue in it
  bool has_clues = false;            // of guesses, or of stubs for the drawings that are left
};

}  // namespace satoku
