// Fog hides cells and their clues until correct digits light them. It changes no solution.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku {

struct Clue;
struct Puzzle;

// Once all of `trigger` are right, `lit` are lit. Neither is empty.
struct Reveal {
  std::set<Cell> trigger;
  std::set<Cell> lit;

  friend bool operator==(const Reveal&, const Reveal&) = default;
};

// All its cells are on the board.
struct Fog {
  std::set<Cell> lit;                          // at the start
  std::optional<std::vector<Reveal>> reveals;  // if the puzzle lists its own, no others apply

  friend bool operator==(const Fog&, const Fog&) = default;
};

// What a player sees after entering the right digit in each of `placed`: without fog, every cell. As in SudokuPad, a
// given counts only if the player enters it too, and under the usual rule it then lights no cell but its own.
std::set<Cell> lit_cells(const Puzzle& puzzle, const std::set<Cell>& placed);

// Whether they are all the entries of an unknown for each cell or edge. Its name stands for them, and tells of no
// place.
bool is_whole_table(const Puzzle& puzzle, const Cells& group);

// The cells that a player reads where a clue is spelt out, as in `require r1c1 < r2c2` or `given shaded[r3c3]=1`. A
// `require` has none if the prose states it.
Cells cells_quoted(const Puzzle& puzzle, const Clue& clue);

// Where a player finds a clue. Nowhere if it is a rule of the whole puzzle.
Cells cells_showing(const Puzzle& puzzle, const Clue& clue);

}  // namespace satoku
