// What a step can rest on, other than earlier facts: a house, a clue or one part of it, a law, or an equation.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "puzzle/board.hpp"
#include "steps/claims.hpp"

namespace satoku::steps {

struct Source {
  enum class Kind {
    house,
    clue,
    law,       // of a path, a loop or regions
    equation,  // that follows from other sources, and gets a step of its own
    goal,      // its denial, which is only ever supposed
  };

  Kind kind;
  std::string words;  // "the 12 cage at r1c5"
  std::string
      text;  // a line that could stand in the puzzle; of an equation or the goal, an expression; of a law, a sentence
  std::size_t index = 0;     // of the house or the clue
  Expr holds;                // of a clue, a law or the goal
  bool is_local = true;      // it is about a few cells, which a player takes in at once
  bool is_nameless = false;  // its words only quote it

  // Under fog it is seen once one of these is lit, and then from this place of the trail on.
  Cells shown_at;
  std::size_t since = 0;

  // Of an equation.
  Ids grounds;  // which may be equations too
  Claims premises;
  std::string derivation;
  int size = 1;
  bool continues = false;  // the argument of the equation before
};

// The houses come first, in their order. Throws InputError.
std::vector<Source> sources_of(const Puzzle& puzzle, Board& board, const Clue* goal);

// For a rule without a name. If its text is long, where it stands.
std::string quotation_of(const Clue& clue, const std::string& text, const std::string& place = "");

std::string distinct_text(const Cells& cells);  // as a clue

// It gives one cell of the grid one digit, or its pencil marks.
bool takes_no_step(const Clue& clue, const Geometry& geometry);

}  // namespace satoku::steps
