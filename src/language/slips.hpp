// What is legal, but far more often a slip than meant. Each earns a warning, and changes nothing.
#pragma once

#include <span>
#include <string_view>

#include "language/expression/syntax.hpp"
#include "language/typed_grid.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// One cell of a list, or a stretch such as r1c1-r1c4.
struct WrittenRun {
  Cell first;
  Cell last;
  bool is_stretch = false;
  Place place;
};

// Past a few warnings it adds no more.
void warn_at(const Place& place, std::string_view text, Puzzle& puzzle);

void warn_of_slips(std::span<const WrittenRun> list, Puzzle& puzzle);
void warn_of_slips(const Syntax& expression, Puzzle& puzzle);
void warn_of_slips(const Clue& clue, Puzzle& puzzle);
void warn_of_slips(const TypedGrid& grid, Puzzle& puzzle);

}  // namespace satoku
