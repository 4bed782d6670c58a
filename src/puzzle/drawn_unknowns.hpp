// Paths, loops and regions as unknowns. Each has a 0/1 entry for every link that it could have, and nothing else, so
// one drawing is one solution.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/network.hpp"

namespace satoku {

// What the entries of such an unknown, or of one for each edge, stand for: see Unknown::edges.
std::vector<std::pair<Cell, Cell>> possible_links(const Unknown& unknown, const Geometry& geometry);

// One thing that a player marks of a drawing.
struct Feature {
  enum class Kind {
    visit,  // it has the cell
    link,   // it steps between two cells either way, or has both in one region. They are in reading order.
    step,   // a path goes from the first cell to the second
  };

  int sheet = 0;
  Kind kind = Kind::visit;
  Cells cells;

  friend bool operator==(const Feature&, const Feature&) = default;
};

// These require a sheet whose unknown `is_drawn`.
Network network_of(const Board& board, int sheet);
std::vector<std::pair<Feature, Expr>> features_of(const Board& board, int sheet);  // all that it could have

// What makes the entries a path, a loop or regions. Like the houses, these always hold.
struct Law {
  Expr holds;
  std::string demand;       // "the {0} does not branch at {1}", of its name and the cells
  const char* fault;        // "branches at"
  Cells cells;              // that follow it
  bool is_implied = false;  // by the others
};
std::vector<Law> laws_of(const Board& board, int sheet);

}  // namespace satoku
