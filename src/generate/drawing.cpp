// The shape says where a clue may lie, and the parameters which values it may take.
#include "generate/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generate/census.hpp"
#include "puzzle/board.hpp"
#include "puzzle/direction.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

constexpr int largest_cage = 4;
constexpr int longest_line = 6;
constexpr int largest_group = 3;
constexpr int trial_draws = 200;

// Connected cells: a line if it grows only at its end. It falls short of `size` if it runs into itself.
Cells grown_cells(const Geometry& geometry, int size, bool as_line, Dice& dice) {
  Cells cells{one_of(geometry.cells(), dice)};
  while (std::ssize(cells) < size) {
    Cells frontier;
    for (const Cell from : as_line ? Cells{cells.back()} : cells) {
      for (const Cell next : geometry.neighbours(from)) {
        if (std::ranges::find(cells, next) == cells.end()) frontier.push_back(next);
      }
    }
    if (frontier.empty()) break;
    cells.push_back(one_of(frontier, dice));
  }
  if (!as_line) std::ranges::sort(cells);
  return cells;
}

// From the edge of the grid, over at least two cells if the grid has room.
void place_outside(Clue& clue, const Geometry& geometry, Dice& dice) {
  do {
    clue.step = directions.at(dice() % directions.size()).step;
  } while (is_diagonal(clue.step) != (clue.rule->shape == Shape::diagonal));
  Cells starts;
  for (const Cell cell : geometry.cells()) {
    const bool at_edge = !geometry.contains(cell + Step{-clue.step.rows, -clue.step.columns});
    if (at_edge && geometry.contains(cell + clue.step)) starts.push_back(cell);
  }
  clue.groups = {geometry.ray(starts.empty() ? Cell() : one_of(starts, dice), clue.step)};
}

// An optional number keeps its default, as a dot's does. An optional total is worth having.
bool needs_value(const Parameter& parameter) { return !parameter.optional || parameter.kind == Parameter::Kind::total; }

std::vector<Argument> possible_values(const Parameter& parameter, const Domain& digits, int cells) {
  std::vector<Argument> values;
  switch (parameter.kind) {
    case Parameter::Kind::number:
    case Parameter::Kind::total:
      for (int value = 0; value <= cells * digits.max(); ++value) {
        values.push_back(parameter.kind == Parameter::Kind::total ? Argument(Domain{value}) : Argument(value));
      }
      break;
    case Parameter::Kind::numbers:
      for (const int first : digits) {
        for (int second = first; second <= digits.max(); ++second) values.emplace_back(std::vector{first, second});
      }
      break;
    case Parameter::Kind::numeral:
      for (int pair = 0; pair < std::min(10 * (cells + 1), 100); ++pair)
        values.emplace_back(fmt::format("{:02}", pair));
      break;
    case Parameter::Kind::text:
      break;
  }
  return values;
}

InputError undrawable(const Rule& rule, const std::string& reason) {
  return {fmt::format("cannot draw {} clues: {}", rule.name, reason),
          "write them in a skeleton, and leave it out of --rules"};
}

}  // namespace

Drawer::Drawer(std::shared_ptr<const Rule> rule, const Puzzle& puzzle, const std::vector<Assignment>& sample,
               Dice& dice)
    : rule_(std::move(rule)) {
  if (rule_->shape == Shape::block || rule_->shape == Shape::prefix) throw undrawable(*rule_, "they hold other clues");
  if (std::ranges::count_if(rule_->parameters, needs_value) > 1) throw undrawable(*rule_, "they take several values");
  for (const Parameter& parameter : rule_->parameters) {
    if (needs_value(parameter) && parameter.kind == Parameter::Kind::text) throw undrawable(*rule_, "they take a text");
  }
  is_mark_ = rule_->assigns || says_the_same_of_each_cell(puzzle, sample);

  std::string reason = "none fits this grid";
  for (int trial = 0; trial < trial_draws; ++trial) {
    Clue clue{.rule = rule_};
    place(clue, puzzle.geometry, dice);
    try {
      if (!fillings(clue, puzzle).empty()) return;
    } catch (const InputError& error) {
      reason = error.cause();
    }
  }
  throw undrawable(*rule_, reason);
}

Slot Drawer::draw(const Puzzle& puzzle, Dice& dice) const {
  Clue clue{.rule = rule_};
  place(clue, puzzle.geometry, dice);
  if (std::ranges::any_of(puzzle.clues, [&](const Clue& other) { return clashes(clue, other); })) return {};
  try {
    return fillings(clue, puzzle);
  } catch (const InputError&) {
    return {};  // the constructor saw that other cells do suit the rule
  }
}

void Drawer::place(Clue& clue, const Geometry& geometry, Dice& dice) const {
  const Rule& rule = *rule_;
  const auto size_up_to = [&](int most) {
    const int least = std::max(rule.min_cells, 2);
    return roll(dice, least, std::max(least, rule.max_cells > 0 ? std::min(rule.max_cells, most) : most));
  };
  if (is_mark_) {
    clue.groups = {{one_of(geometry.cells(), dice)}};
  } else if (rule.shape == Shape::diagonal || rule.shape == Shape::line) {
    place_outside(clue, geometry, dice);
  } else if (rule.shape == Shape::groups) {
    const int size = size_up_to(largest_group);
    for (int i = 0; i < 2; ++i) clue.groups.push_back(grown_cells(geometry, size, true, dice));
  } else if (rule.min_cells == 4 && rule.max_cells == 4 && geometry.height > 1 && geometry.width > 1) {
    clue.groups = {one_of(geometry.blocks(2, 2), dice)};
  } else {
    const bool as_line = rule.shape == Shape::list || rule.parameters.empty();
    clue.groups = {grown_cells(geometry, size_up_to(as_line ? longest_line : largest_cage), as_line, dice)};
  }
}

// Cages and lines keep clear of their like. Dots, marks and outside clues need only a place of their own.
bool Drawer::clashes(const Clue& clue, const Clue& other) const {
  const auto spreads = [](const Clue& one) {
    const Shape shape = one.rule->shape;
    return (shape == Shape::set || shape == Shape::list || shape == Shape::groups) &&
           one.rule->min_cells != one.rule->max_cells && cells_named(one).size() > 1;
  };
  const Cells mine = cells_named(clue);
  const Cells theirs = cells_named(other);
  if (other.rule->shape != rule_->shape) return false;
  if (spreads(clue) && spreads(other)) return std::ranges::find_first_of(mine, theirs) != mine.end();
  if (rule_->shape == Shape::line) return mine == theirs;
  return std::ranges::is_permutation(mine, theirs);
}

// Leaves out the values that plainly always hold, or never. Throws InputError if the cells do not suit the rule.
Slot Drawer::fillings(const Clue& clue, const Puzzle& puzzle) const {
  const Cells cells = cells_named(clue);
  const auto is_repeated = [&](Cell cell) { return std::ranges::count(cells, cell) > 1; };
  if (std::ranges::any_of(cells, is_repeated)) return {};

  const std::vector<Parameter>& parameters = rule_->parameters;
  const auto open = std::ranges::find_if(parameters, needs_value);
  const int size = static_cast<int>(cells.size());
  Board board(puzzle);
  Slot slot;
  for (const Argument& value :
       open == parameters.end() ? std::vector<Argument>(1) : possible_values(*open, puzzle.geometry.digits, size)) {
    Clue filled = clue;
    for (const Parameter& parameter : parameters)
      filled.arguments.push_back(needs_value(parameter) ? value : Argument());
    try {
      validate(filled, puzzle);
      if (!board.statement(filled).term().is_constant()) slot.push_back({std::move(filled)});
    } catch (const InputError&) {
      if (open == parameters.end()) throw;
    }
  }
  return slot;
}

bool Drawer::says_the_same_of_each_cell(const Puzzle& puzzle, const std::vector<Assignment>& sample) const {
  if (!rule_->parameters.empty() || rule_->min_cells > 1 || rule_->shape != Shape::set) return false;
  const Cell first{1, 1};
  const Cell last{puzzle.geometry.height, puzzle.geometry.width};
  const auto on = [&](const Cells& cells) { return Offer{{.rule = rule_, .groups = {cells}}}; };
  try {
    const Slot slot{on({first}), on({last}), on({first, last})};
    const int alone = census(puzzle, slot, sample).front();
    return alone > 0 && std::ranges::all_of(sample, [&](const Assignment& grid) {
             const std::vector<int> holds = census(puzzle, slot, {grid});
             return holds[0] * holds[1] == holds[2];
           });
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace satoku
