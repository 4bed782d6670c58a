#include <algorithm>
#include <utility>

#include "generate/stages.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

Clue image_of(Clue clue, Symmetry symmetry, const Geometry& geometry) {
  const bool turns = symmetry == Symmetry::rotation;
  for (Cells& group : clue.groups) {
    for (Cell& cell : group) {
      if (cell.sheet == 0) cell = {turns ? geometry.height + 1 - cell.row : cell.row, geometry.width + 1 - cell.column};
    }
  }
  clue.step = {turns ? -clue.step.rows : clue.step.rows, -clue.step.columns};
  return clue;
}

bool in_one_place(const Clue& clue, const Clue& other) {
  return clashes(clue, other) && std::ranges::is_permutation(cells_named(clue), cells_named(other));
}

}  // namespace

Orbit orbit_of(const Clue& blank, Symmetry symmetry, const Geometry& geometry, Dice& dice) {
  if (symmetry == Symmetry::none) return {{blank}};
  Clue image = image_of(blank, symmetry, geometry);
  const bool on_board = std::ranges::all_of(board_cells(image), [&](Cell cell) { return geometry.contains(cell); });
  // Where grids differ in their holes, the image of an outside clue need not be one.
  const bool sees_others = on_board && image.step != Step{} &&
                           image.groups.back() != geometry.sight(image.groups.back().front(), image.step);
  if (!on_board || sees_others || in_one_place(blank, image)) return {{blank}};
  if (clashes(blank, image)) return {};
  // Only the cells need be symmetric, so a line may run either way.
  const Form form = placed_as(*blank.rule);
  for (Cells& group : image.groups) {
    if (is_placed_in_order(*blank.rule)) {
      if (roll(dice, 0, 1) == 1) std::ranges::reverse(group);
    } else if (form != Form::outside) {
      std::ranges::sort(group);
    }
  }
  return {{blank}, {std::move(image)}};
}

Orbit givens_at(Cell entry, const Assignment& solution, Symmetry symmetry, const Puzzle& puzzle, Dice& dice) {
  const Cells entries = puzzle.entries();
  Orbit orbit = orbit_of({.rule = given_rule(), .groups = {{entry}}}, symmetry, puzzle.geometry, dice);
  for (Offer& given : orbit)
    given.clue.arguments = {Domain{solution[std::ranges::find(entries, given.clue.groups[0][0]) - entries.begin()]}};
  return orbit;
}

std::vector<Orbit> paired_up(Offers offers, Symmetry symmetry, const Geometry& geometry) {
  std::vector<Orbit> orbits;
  for (Offer& offer : offers) {
    const auto lacks_it = [&](const Orbit& orbit) {
      return orbit.size() == 1 && in_one_place(image_of(core_of(offer.clue), symmetry, geometry), orbit.front().clue);
    };
    const auto found = symmetry == Symmetry::none ? orbits.end() : std::ranges::find_if(orbits, lacks_it);
    (found == orbits.end() ? orbits.emplace_back() : *found).push_back(std::move(offer));
  }
  return orbits;
}

}  // namespace satoku
