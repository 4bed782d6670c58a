// What a solving path can speak of: the digits, and whatever else the puzzle's own rules read.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "puzzle/board.hpp"

namespace satoku::steps {

struct Subject {
  enum class Kind {
    digit,
    value,  // of an unknown, or of a cell on a layer
    test,   // true or false
  };

  Kind kind;
  std::string name;  // an expression: "r1c2", "row_cycle(r1c8)", "9 in [r1c1, r1c2]"
  Cells cells;       // that it is about
  Domain values;
  bool is_answer = false;  // the puzzle is solved only once this is known
  std::string words;       // for a person: "r1c8's order", or of a test "rat visits r1c2"
  std::string denial;      // of a test: "rat avoids r1c2"
};

// A subject has this value, or does not.
struct Fact {
  std::size_t subject = 0;
  int value = 0;
  bool holds = false;

  friend auto operator<=>(const Fact&, const Fact&) = default;
};

inline bool places_digit(const Fact& fact, const std::vector<Subject>& subjects) {
  return fact.holds && subjects[fact.subject].kind == Subject::Kind::digit;
}

struct Vocabulary {
  std::vector<Subject> subjects;  // the cells come first, in reading order
  Terms terms;                    // one for each
};

// Requires that the board has its clues' statements. Throws InputError or Interrupted.
Vocabulary vocabulary_of(Board& board);

// In the rule language: "r1c2 != 5".
std::string expression_of(const Fact& fact, const Subject& subject);

}  // namespace satoku::steps
