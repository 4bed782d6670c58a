// Draws plausible clues of any rule from its declaration alone.
#pragma once

#include <memory>
#include <vector>

#include "encodings/model/model.hpp"
#include "generate/slot.hpp"
#include "queries/dice.hpp"

namespace satoku {

class Drawer {
 public:
  // Requires a rule that takes cells. Throws InputError if it cannot be drawn on this puzzle's grid.
  Drawer(std::shared_ptr<const Rule> rule, const Puzzle& puzzle, const std::vector<Assignment>& sample, Dice& dice);

  // Empty if the cells that came up clash with a clue of the puzzle, or do not suit the rule.
  Slot draw(const Puzzle& puzzle, Dice& dice) const;

 private:
  void place(Clue& clue, const Geometry& geometry, Dice& dice) const;
  bool clashes(const Clue& clue, const Clue& other) const;
  Slot fillings(const Clue& clue, const Puzzle& puzzle) const;
  bool says_the_same_of_each_cell(const Puzzle& puzzle, const std::vector<Assignment>& sample) const;

  std::shared_ptr<const Rule> rule_;
  bool is_mark_ = false;  // each cell is a clue of its own, as with `odd`
};

}  // namespace satoku
