// Overlapping grids, such as a samurai, as people type them: in columns, with spaces or a mark of their own where there
// is no cell.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "language/line.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

struct Gattai {
  int side = 0;                     // of each grid
  Cells corners;                    // their top left cells, in reading order
  std::optional<InputError> doubt;  // other squares fit as well, and would add houses

  Cells grids_at(Cell cell) const;              // by their corners
  Gattai needed_for(const Cells& cells) const;  // the grids that have one of these cells to themselves
  std::string header() const;                   // "grids: r1c1 r7c7"
};

// Nothing unless the marks have the shape of several grids that overlap in whole boxes.
std::optional<Gattai> find_gattai(std::span<const Line> lines);

// For lines that could not be read as one grid. Throws InputError if they look like a gattai that find_gattai refuses.
void refuse_broken_gattai(std::span<const Line> lines);

}  // namespace satoku
