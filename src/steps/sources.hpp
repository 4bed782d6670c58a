// What a step can rest on, other than earlier facts: a house, a clue or one part of it, a law, or an equation.
#pragma once

#include <cstddef>
#include <optional>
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
  std::string words;      // "the 12 cage at r1c5"
  std::string text;       // a line that could stand in the puzzle; of an equation or the goal, an expression
  std::size_t index = 0;  // of the house or the clue
  Expr holds;             // of a clue, a law or the goal
  bool is_local = true;   // it is about a few cells, which a player takes in at once

  // Under fog it is seen once one of these is lit, and then from this place of the trail on.
  Cells shown_at;
  std::size_t since = 0;

  // Of an equation.
  Ids grounds;
  std::string derivation;
  int size = 1;
};

// The houses come first, in their order. Throws InputError.
std::vector<Source> sources_of(Board& board, const Clue* goal);

std::string distinct_text(const Cells& cells);  // as a clue

// If the clue gives one cell of the grid one digit.
std::optional<int> given_digit(const Clue& clue, const Geometry& geometry);

}  // namespace satoku::steps
