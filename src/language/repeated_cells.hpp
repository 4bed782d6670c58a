// Finds a cell that a clue names twice by a slip: the corner of two runs, the end of a loop, the circle of an arrow.
#pragma once

#include <optional>
#include <span>

#include "puzzle/puzzle.hpp"
#include "rules/repeats.hpp"

namespace satoku {

// One cell of a list, or a stretch such as r1c1-r1c4.
struct WrittenRun {
  Cells cells;
  bool is_stretch = false;
  Place place;
};

// Each cell touches the next, and the last is the first again.
bool closes_loop(const Cells& cells);

// Of a clue of a built-in rule, however its cells are written.
std::optional<InputError> slip_in_cells(const Clue& clue, const Meaning& puzzle);

// What only the spelling gives away. A cell that is written out twice may well be meant to count twice.
std::optional<InputError> slip_in_runs(std::span<const WrittenRun> list, Repeats repeats, const Meaning& puzzle);

}  // namespace satoku
