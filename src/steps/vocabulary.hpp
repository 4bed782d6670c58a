// What a solving path can speak of: the digits, and whatever else the puzzle's own rules read.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "puzzle/board.hpp"
#include "steps/claims.hpp"

namespace satoku::steps {

struct Subject {
  enum class Kind {
    digit,
    value,  // of an unknown, or of a cell on a layer
    order,  // the length of a cycle. In the rule language it is 0 too, but only where its house repeats a digit.
    total,  // of some cells
    test,   // true or false
  };

  Kind kind;
  std::string name;  // an expression: "r1c2", "row_cycle(r1c8)"
  Cells cells;       // that it is about
  Domain values;
  bool is_answer = false;  // the puzzle is solved only once this is known

  std::string noun;                   // "r1c8"
  std::string aspect;                 // of that: "order". Empty for the thing itself.
  std::array<std::string, 2> states;  // if it has two values, and words for them: "unshaded", "shaded"

  // How a picture shows what is known of it.
  enum class Mark { none, number, shading, link, wall, opening };
  Mark mark = Mark::none;
  bool goes_unsaid_if_false = false;  // a link of one loop, which is known by those that it has
  std::string function;               // the aspect in a formula, as in "column_order(r1c8)"
  Cells targets;                      // of a value that is pointed at: one for each digit of its cell

  Mask all() const { return bits_below(values.size()); }
  Mask mask_of(int value) const { return values.contains(value) ? bit(values.rank(value)) : 0; }
  Domain among(Mask mask) const;
};

struct Vocabulary {
  // The node has the subject's value, or for a test perhaps the opposite.
  struct Leaf {
    std::size_t subject;
    bool is_opposite = false;
  };
  // An entry of an unknown that is no subject, since it has too many values or the rule language cannot name it.
  struct Unspoken {
    std::size_t variable;
    std::string name;  // may be empty
  };

  std::vector<Subject> subjects;  // the cells come first, in reading order
  Terms terms;                    // one for each
  std::vector<Unspoken> unspoken;
  std::unordered_map<const Node*, Leaf> leaves;

  std::optional<Leaf> leaf(const Node& node) const;
  std::optional<std::size_t> subject_of(const Node& node) const;                // that has the node's very value
  std::optional<Ids> subjects_of(const std::vector<const Node*>& nodes) const;  // if each has one
};

// Requires that the board has its clues' statements, and that of the goal if there is one. Throws InputError or
// Interrupted.
Vocabulary vocabulary_of(Board& board, const Clue* goal);

}  // namespace satoku::steps
