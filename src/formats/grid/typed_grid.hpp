// Grids as people type them: on one line or in rows, with or without separators and borders.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/grid/marks.hpp"
#include "language/scanner.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

struct TypedGrid {
  struct Entry {
    std::optional<int> value;  // nothing for a blank, or for a choice
    Place place;
    std::vector<int> candidates;  // the value or the choice; none for a blank
    bool is_query = false;        // a blank that is written as ?
  };

  Geometry geometry;
  std::vector<Entry> entries;       // in reading order
  std::optional<InputError> doubt;  // that this is the puzzle which was meant
  std::string blank = ".";          // as most are written; may be a space, or nothing
  std::optional<int> value_of_a;    // if it has letters

  std::string mark_for(std::optional<int> digit) const;  // as its typist would write it
};

// So many cells make a square grid of a size that need not be stated.
bool is_whole_grid(std::size_t cells);

// A header, a declaration or a clue of a built-in rule.
bool starts_statement(const Line& line);

// A cell follows some names and values, which gives a misspelt rule away.
bool leads_to_cell(Scanner scanner);

// Could the line be part of a grid, rather than a clue or a header? A blank line could.
bool may_be_grid_line(const Line& line);

// Could it be a row of a jigsaw layout, whose labels may be any letters? A blank line could not.
bool may_be_layout_line(const Line& line);

// The lines from the first on that may be part of a grid.
std::span<const Line> leading_grid_lines(std::span<const Line> lines);

// These require a line, and throw InputError.

// Without a geometry, the grid must be square and gets the one for its side, and a doubt is thrown.
TypedGrid read_typed_grid(std::span<const Line> lines, const std::optional<Geometry>& geometry,
                          const std::function<Geometry(int)>& of_side = Geometry::standard);

// The side of a square grid, even of one that is in doubt.
int side_of_typed_grid(std::span<const Line> lines);

// For a grid of labels: the side of a square one, and the mark of each cell in reading order.
int side_of_grid(std::span<const Line> lines);
std::vector<GridMark> marks_of_grid(std::span<const Line> lines, const Geometry& geometry);

// doubts.cpp: each gives the error with which to refuse a grid that may well be meant as another puzzle. There is a
// mark for each entry of the grid.

// +4 is how solving programs write a digit that the player has entered.
std::optional<InputError> doubt_about_plus_signs(std::span<const GridMark> marks, const TypedGrid& grid);

// Of a square whose size is not stated: it may be several grids, have headings, or count its digits from 0.
std::optional<InputError> doubt_about_square(std::span<const GridMark> marks, const TypedGrid& grid);

// gattai.cpp: overlapping grids, such as a samurai, typed in columns with spaces or a mark of their own where there is
// no cell.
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
