// Makes valid clues from the names of rules, for the readers of other tools' formats.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

using Clues = std::vector<Clue>;
using DigitRelation = std::function<bool(int, int)>;

// The argument of `pairs` and `all-pairs`; empty if no two digits are allowed.
std::string spell_relation(const DigitRelation& allows, const Domain& digits);

// The clues for one item of the input. Each carries that item's place and text, and has passed `validate`; a clue that
// does not is an InputError at that place. The puzzle supplies the geometry and the unknowns, and is left as it is.
class ClueMaker {
 public:
  ClueMaker(const Puzzle& puzzle, Place place, std::string text)
      : puzzle_(&puzzle), place_(std::move(place)), text_(std::move(text)) {}

  // Optional arguments at the end may be left out, and a total may be a plain number.
  Clue on_groups(std::string_view rule, std::vector<Argument> arguments, std::vector<Cells> groups) const;
  Clue on_cells(std::string_view rule, std::vector<Argument> arguments, Cells cells) const;
  Clue on_ray(std::string_view rule, std::vector<Argument> arguments, Cell first, Step step) const;
  Clue on_grid(std::string_view rule, std::vector<Argument> arguments = {}) const;
  Clue of_parts(std::string_view rule, Clues parts) const;

  Clue on_pairs(std::string_view rule, const std::string& relation, Cells cells) const;  // which may be empty
  Clues disjoint_groups() const;  // unlike our rule, these follow the pieces of a jigsaw
  Clue impossible() const;        // a clue that no grid meets

 private:
  Clue completed(std::string_view rule, Clue clue) const;

  const Puzzle* puzzle_;
  Place place_;
  std::string text_;
};

}  // namespace satoku
