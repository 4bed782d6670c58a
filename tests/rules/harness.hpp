// A rule's test states the rule again, as a predicate on plain numbers. The harness draws random clues on every layer
// and compares, over every grid of a small geometry, the predicate with `check` and with the CNF's models: plain,
// guarded and negated. It checks that the implied statement follows, and tries grids that break a house with that house
// switched off.
#pragma once

#include <cstddef>
#include <functional>
#include <random>
#include <string>

#include "grids.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku::brute {

// One clue on one grid.
struct Case {
  const Clue& clue;
  const Grid& grid;
  Cells cells;
  Ints values;  // of `cells`, on the clue's layer

  int value(Cell cell) const;  // on the clue's layer
  Ints on(const std::string& layer) const { return grid.values(layer, cells); }

  // The clue's arguments.
  bool has(std::size_t index = 0) const { return !std::holds_alternative<std::monostate>(clue.arguments.at(index)); }
  bool is_total(int found, std::size_t index = 0) const {
    return std::get<Domain>(clue.arguments.at(index)).contains(found);
  }
  int number(std::size_t index = 0) const { return std::get<int>(clue.arguments.at(index)); }
  const Ints& numbers(std::size_t index = 0) const { return std::get<Ints>(clue.arguments.at(index)); }
  const std::string& text(std::size_t index = 0) const { return std::get<std::string>(clue.arguments.at(index)); }
};

using Predicate = std::function<bool(const Case&)>;
using Random = std::mt19937;

int between(Random& random, int low, int high);

struct Trial {
  Geometry geometry = Geometry::standard(4);
  int clues_per_layer = 2;
  int most_cells = 4;
  // Amends a clue drawn from the rule's declaration, for a rule that asks for more. Malformed clues are drawn again.
  std::function<void(Clue&, Random&)> adjust;
};

// Rows and columns without repeats, and no boxes; the layers that do not suit it are left out.
Geometry boxless(int height, int width, int digits);

void expect_rule(const std::string& name, const Predicate& holds, const Trial& trial = {});

// The same comparison for the one clue of this puzzle.
void expect_clue(const Puzzle& puzzle, const Predicate& holds);

// And for the first of several, which may consult the others.
void expect_first_clue(const Puzzle& puzzle, const Predicate& holds);

}  // namespace satoku::brute
