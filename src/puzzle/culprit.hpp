// Names the clue that takes a puzzle past a limit of presolve or encoding.
#pragma once

#include "encodings/limits.hpp"
#include "puzzle/board.hpp"

namespace satoku {

// Throws InputError at the place of the clue that is most to blame, or `error` if the puzzle has no clue.
[[noreturn]] void blame_clue(Board& board, const TooLarge& error);

template <class Work>
auto blaming_clues(Board& board, Work work) {
  try {
    return work();
  } catch (const TooLarge& error) {
    blame_clue(board, error);
  }
}

}  // namespace satoku
