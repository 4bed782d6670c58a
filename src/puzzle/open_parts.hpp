// The parts of a puzzle that may bear logic and have become no clue. While there is one, no verdict is about the
// puzzle.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/error.hpp"
#include "puzzle/recognition.hpp"

namespace satoku {

struct Puzzle;

struct OpenPart {
  // A `note` is an `open:` line that is no sentence. `rule_text` stands for imported prose until it has been read.
  // An `unsupported` rule is another tool's, which `read_puzzle` refuses unless it may be left out.
  enum class Kind { rule, unsupported, region, drawing, label, marks, colour, key, note, stub, sentence, rule_text };

  Kind kind;
  std::string name;   // of the rule, the look or the JSON key
  std::string words;  // "3 red lines", or the sentence itself
  int count = 1;
  bool is_recognizable = false;  // it is in the puzzle's artwork or its prose
  bool has_stub = false;         // a definition that allows anything stands for it
  Place place;                   // if it is a line of a .sudoku file
  std::string rule;              // for a sentence, that of the guess or the stub which it seems to be about
};

struct Warning {
  std::string text;
  Place place;

  std::string message() const;  // with the place in front, if it has one
};

std::vector<std::string> messages(const std::vector<Warning>& warnings);

// What reading left undone or in doubt, and the evidence that may settle it.
struct Openness {
  std::vector<OpenPart> parts;
  std::vector<std::optional<int>> stored_solution;  // the setting tool's, by cell, or empty; never a clue
  bool is_settled = false;                          // see may_be_settled
  Recognition recognition;
  std::vector<Warning> warnings;
};

// Both drop a repeat.
void warn(Puzzle& puzzle, std::string text, const Place& place = {});
void add_unsupported(Puzzle& puzzle, const std::string& name, const Place& place);

std::vector<std::string> unsupported_rules(const Puzzle& puzzle);

// Whether a verdict must be `incomplete`.
bool is_open(const Puzzle& puzzle);

// Only sentences are open, and a whole solution is stored. If that is the only one of what was read, they can have
// nothing to add.
bool may_be_settled(const Puzzle& puzzle);

std::vector<std::string> open_sentences(const Puzzle& puzzle);

// "3 red lines and 2 sentences". Requires an open part.
std::string open_summary(const Puzzle& puzzle);

// The reader's warnings, and how to close what is open.
std::vector<Warning> warnings_of(const Puzzle& puzzle);

}  // namespace satoku
