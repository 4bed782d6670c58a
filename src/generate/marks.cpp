// With a switch on each clue, the model shows which clues are read, and the solver can choose the marks with the grid.
#include "generate/marks.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "generate/census.hpp"
#include "puzzle/board.hpp"
#include "puzzle/check.hpp"
#include "puzzle/switches.hpp"
#include "queries/random_solution.hpp"

namespace satoku {
namespace {

Slot between_neighbours(const std::shared_ptr<const Rule>& rule, const Geometry& geometry) {
  const bool joins_two = rule->shape == Shape::set && rule->min_cells == 2 && rule->max_cells == 2;
  if (!joins_two || !std::ranges::all_of(rule->parameters, &Parameter::optional)) return {};
  const std::vector<Argument> defaults(rule->parameters.size());
  Slot offers;
  for (const Cell cell : geometry.cells()) {
    for (const Cell other : geometry.neighbours(cell)) {
      if (cell < other) offers.push_back({{.rule = rule, .arguments = defaults, .groups = {{cell, other}}}});
    }
  }
  return offers;
}

// The first offer of each slot stands for them all.
std::vector<Offer> offers_read_by(const Puzzle& fixed, const std::vector<Slot>& slots) {
  Puzzle puzzle = fixed;
  for (const Slot& slot : slots) puzzle.clues.push_back(slot.front().clue);
  Board board(puzzle, {}, Switched::clues);
  board.statements();
  std::vector<bool> is_read(board.model().nodes().size());
  for (const Node& node : board.model().nodes()) {
    for (const Node* argument : node.args) is_read[argument->id] = true;
  }
  std::vector<Offer> offers;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Term its_switch = board.switches()[fixed.clues.size() + i];
    if (is_read[its_switch.node().id]) offers.insert(offers.end(), slots[i].begin(), slots[i].end());
  }
  return offers;
}

}  // namespace

std::vector<Offer> possible_marks(const Puzzle& fixed, const std::vector<Slot>& holes,
                                  const std::vector<std::shared_ptr<const Rule>>& kinds) {
  std::vector<Slot> slots = holes;
  for (const auto& rule : kinds) slots.push_back(between_neighbours(rule, fixed.geometry));
  std::erase_if(slots, [](const Slot& slot) { return slot.empty(); });
  return offers_read_by(fixed, slots);
}

std::optional<Assignment> markable_grid(const Puzzle& fixed, const std::vector<Offer>& marks, Dice& dice, Job& job) {
  if (marks.empty()) {  // switches would hide the clues from presolve
    Search search(fixed, job);
    return random_solution(search, dice);
  }
  const Puzzle puzzle = with_offers(fixed, marks);
  Search search(puzzle, job, Switched::clues);
  Lits fixed_are_on;
  for (std::size_t clue = 0; clue < fixed.clues.size(); ++clue) {
    fixed_are_on.push_back(search.numbering().literal(first_switch(search.board()) + clue, 1));
  }
  return random_solution(search, dice, fixed_are_on);
}

// A 1 beside a 2 earns either Kropki dot. Chance picks one, unless the skeleton has a hole there.
std::vector<Offer> earned_marks(const Puzzle& fixed, const std::vector<Offer>& marks, const Assignment& grid,
                                Dice& dice, const Job& job) {
  std::vector<Offer> earned = shuffled(separating(fixed, marks, grid, nullptr), dice);
  std::stable_partition(earned.begin(), earned.end(), [](const Offer& offer) { return offer.hole.has_value(); });
  for (std::ptrdiff_t i = std::ssize(earned) - 1; i >= 0; --i) {
    std::vector<Offer> others = earned;
    others.erase(others.begin() + i);
    if (check(with_offers(fixed, others), grid, job.stop()).empty()) earned = std::move(others);
  }
  return earned;
}

}  // namespace satoku
