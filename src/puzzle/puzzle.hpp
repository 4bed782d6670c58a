// A puzzle as its setter wrote it: plain data, from which a Board builds the model.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "puzzle/error.hpp"
#include "puzzle/geometry.hpp"
#include "puzzle/rule.hpp"

namespace satoku {

// By Parameter::Kind: nothing for an optional one left out, a number, a total, numbers, and a numeral or text.
using Argument = std::variant<std::monostate, int, Domain, std::vector<int>, std::string>;

// One statement that can be kept or dropped on its own. Each given digit is a clue.
struct Clue {
  std::shared_ptr<const Rule> rule;
  std::vector<Argument> arguments;     // one for each of the rule's parameters
  std::vector<Cells> groups;           // one, unless the shape takes no cells or is `groups`; a ray is spelt out
  Step step;                           // the direction of a `diagonal` or a `line`
  std::shared_ptr<const Layer> layer;  // null: the digits
  Place place;
  std::string text;           // as written, for quoting; of a block, only its first line
  std::vector<Clue> parts;    // the clues of a `block`, or the one of a `prefix`
  bool from_library = false;  // an `include NAME` among the puzzle's definitions brings it
};

// Values to find besides the digits: one, or a rectangle of them.
struct Unknown {
  enum class Form { scalar, array, per_cell };

  std::string name;
  Form form = Form::scalar;
  int height = 1;
  int width = 1;
  Domain domain;
  bool helper = false;        // must exist, but never makes a second solution
  bool from_library = false;  // an `include NAME` among the puzzle's definitions brings it
};

// A rule in another tool's format that we cannot read.
struct Unsupported {
  Place place;
  std::string name;
};

// A part of another tool's puzzle that became no clue. A verdict is about the puzzle without it.
struct Unread {
  enum class Kind { rule, region, drawing, label, marks, colour, key, fog, rule_text };

  Kind kind;
  std::string name;  // of the rule, or of the JSON key that holds it
  int count = 1;
};

struct Puzzle {
  std::string title;
  std::string author;
  std::string rules;  // prose for the reader
  Geometry geometry = Geometry::standard(9);
  std::vector<Unknown> unknowns;
  std::vector<std::string> definitions;  // each `define` and `include NAME` as written, those of included files too
  std::vector<Clue> clues;
  std::vector<Cells> solution_code;                  // the rows and columns whose digits make the code
  std::vector<std::shared_ptr<const Layer>> layers;  // all that its clues may name, built-in ones included
  std::vector<std::string> warnings;                 // from the reader, for the user
  std::vector<std::optional<int>> stored_solution;   // the setting tool's, row-major, or empty; never a clue
  std::vector<Unsupported> unsupported;              // an importer appends; `read_puzzle` refuses or ignores them
  std::vector<std::string> ignored;                  // the names of those that were left out
  std::vector<Unread> unread;                        // those rules too; the others each have a warning

  // "r4c7", "A", "X[3]", "X[2,5]" or "shaded[r4c7]"
  std::string name_of(Cell cell) const;

  // The cells of the grid (sheet 0) or the entries of an unknown, in reading order.
  Cells entries(int sheet) const;
};

}  // namespace satoku
