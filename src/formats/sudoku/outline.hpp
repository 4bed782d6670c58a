// The parts that a Document's lines play. Only the names of the setter's rules can tell a clue from a row of letters.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/sudoku/document.hpp"
#include "formats/sudoku/faults.hpp"
#include "formats/sudoku/header.hpp"

namespace satoku {

struct Outline {
  Header header;
  Lines grid;                       // from the line of `grid:` on, if there is one
  std::optional<Place> grid_break;  // of words that cut the grid short
  Lines layout;                     // of jigsaw boxes, from the line of `boxes:` on
  std::vector<Statement> statements;
};

using OwnNames = std::set<std::string>;

// It points into the document.
Outline outline_of(const Document& document, const OwnNames& names, Faults& faults);

}  // namespace satoku
