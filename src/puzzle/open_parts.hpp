// The parts of a puzzle that may bear logic and have become no clue. While there is one, no verdict is about the
// puzzle.
#pragma once

#include <string>
#include <vector>

#include "puzzle/error.hpp"

namespace satoku {

struct Puzzle;

struct OpenPart {
  // A `note` is an `open:` line that is no sentence. `rule_text` stands for imported prose until it has been read.
  enum class Kind { rule, region, drawing, label, marks, colour, key, note, stub, sentence, rule_text };

  Kind kind;
  std::string name;   // of the rule, the look or the JSON key
  std::string words;  // "3 red lines", or the sentence itself
  int count = 1;
  bool is_recognizable = false;  // it is in Puzzle::artwork or Puzzle::rules
  bool has_stub = false;         // a definition that allows anything stands for it
  Place place;                   // if it is a line of a .sudoku file
};

// Whether a verdict must be `incomplete`.
bool is_open(const Puzzle& puzzle);

// Only sentences are open, and a whole solution is stored. If that is the only one of what was read, they can have
// nothing to add.
bool may_be_settled(const Puzzle& puzzle);

std::vector<std::string> open_sentences(const Puzzle& puzzle);

// "3 red lines and 2 sentences". Requires an open part.
std::string open_summary(const Puzzle& puzzle);

// The reader's warnings, and how to close what is open.
std::vector<std::string> warnings_of(const Puzzle& puzzle);

}  // namespace satoku
