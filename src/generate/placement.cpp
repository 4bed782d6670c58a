#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <string>

#include "encodings/model/expressions.hpp"
#include "generate/stages.hpp"
#include "language/sizes.hpp"
#include "puzzle/adjacency.hpp"
#include "puzzle/direction.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

constexpr int largest_cage = 4;
constexpr int longest_line = 6;
constexpr int largest_group = 3;
constexpr int trial_placements = 200;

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

// From the edge of the grid.
void place_outside(Clue& clue, Lengths lengths, const Geometry& geometry, Dice& dice) {
  do {
    clue.step = directions.at(dice() % directions.size()).step;
  } while (is_diagonal(clue.step) != (clue.rule->shape == Shape::diagonal));
  Cells starts;
  for (const Cell cell : geometry.cells()) {
    const bool has_room = !geometry.contains(cell + Step{-clue.step.rows, -clue.step.columns});
    const auto length =
        has_room && geometry.starts_sight(cell, clue.step) ? std::ssize(geometry.sight(cell, clue.step)) : 0;
    if (length >= lengths.first && length <= lengths.second) starts.push_back(cell);
  }
  if (!starts.empty()) clue.groups = {geometry.sight(one_of(starts, dice), clue.step)};
}

// An optional number keeps its default, as a dot's does. An optional total is worth having.
Argument blank_for(const Parameter& parameter) {
  return !parameter.optional || parameter.kind == Parameter::Kind::total ? Argument(Open()) : Argument();
}

// Some clue is true of the sample, or else one of them is not soon refuted by the houses.
bool may_hold(const Offers& offers, Puzzle puzzle, const std::vector<Assignment>& sample, Dice dice, Job& job) try {
  constexpr std::uint64_t conflicts = 5'000;
  if (offers.empty()) return false;
  if (std::ranges::max(census(puzzle, offers, sample, job)) > 0) return true;
  puzzle.clues = {one_of(offers, dice).clue};
  Search search(puzzle, job);
  search.limit_conflicts(conflicts);
  return search.find().has_value();
} catch (const OutOfConflicts&) {
  return true;
}

}  // namespace

Form placed_as(const Rule& rule) {
  if (rule.shape == Shape::diagonal || rule.shape == Shape::line) return Form::outside;
  const Form form = rule.look.form.value_or(Form::words);
  if (form == Form::digit || form == Form::cell || form == Form::shading)
    return rule.look.together || rule.shape == Shape::groups ? Form::cage : Form::cell;
  if (form == Form::wall) return rule.max_cells == 2 ? Form::edge : Form::cage;
  if (form != Form::words && form != Form::hidden) return form;
  if (rule.max_cells == 1) return Form::cell;
  if (rule.max_cells == 2) return Form::edge;
  return rule.shape == Shape::set ? Form::cage : Form::line;
}

bool is_placed_in_order(const Rule& rule) {
  const Form form = placed_as(rule);
  return form == Form::line || (form == Form::edge && rule.look.directed.value_or(!rule.is_built_in()));
}

std::optional<Lengths> usual_lengths(const Rule& rule) {
  const Form form = placed_as(rule);
  if (rule.shape == Shape::diagonal) return Lengths(2, max_board_size);
  if (form != Form::cage && form != Form::line) return std::nullopt;
  return Lengths(2, rule.shape == Shape::groups ? largest_group : form == Form::cage ? largest_cage : longest_line);
}

Clue place(const ClueKind& kind, const Geometry& geometry, Dice& dice) {
  const std::shared_ptr<const Rule>& rule = kind.rule;
  Clue clue{.rule = rule, .arguments = each(rule->parameters, blank_for), .layer = kind.layer};
  const Form form = placed_as(*rule);
  const bool has_lengths = kind.lengths && usual_lengths(*rule);
  const auto lengths_or = [&](Lengths usual) { return has_lengths ? *kind.lengths : usual; };
  const int shortest = std::min(lengths_or({0, 0}).first, rule->max_cells > 0 ? rule->max_cells : INT_MAX);
  const auto size_up_to = [&](int usual) {
    const auto [fewest, most] = lengths_or({std::min(usual, 2), usual});
    const int least = std::max(rule->min_cells, rule->max_cells > 0 ? std::min(rule->max_cells, fewest) : fewest);
    return roll(dice, least, std::max(least, rule->max_cells > 0 ? std::min(rule->max_cells, most) : most));
  };
  const bool in_order = is_placed_in_order(*rule);
  if (form == Form::outside) {
    place_outside(clue, lengths_or({std::min(geometry.height, 2), INT_MAX}), geometry, dice);
  } else if (form == Form::corner) {
    if (const auto blocks = geometry.blocks(2, 2); !blocks.empty()) clue.groups = {one_of(blocks, dice)};
  } else if (rule->shape == Shape::groups && form != Form::edge) {
    const int size = size_up_to(largest_group);
    const Cells first = grown_cells(geometry, size, in_order, dice);
    Cells second = grown_cells(geometry, size, in_order, dice);
    const Step shift = step_between(first[0], second[0]);
    if (!in_order) second = each(first, [&](Cell cell) { return cell + shift; });  // areas match by their shape
    clue.groups = {first, second};
  } else {
    const int most = form == Form::cell ? 1 : form == Form::edge ? 2 : form == Form::cage ? largest_cage : longest_line;
    clue.groups = {grown_cells(geometry, size_up_to(most), in_order, dice)};
  }
  const bool falls_short = !clue.groups.empty() && std::ssize(clue.groups.back()) < shortest;
  if (falls_short || has_repeat(cells_named(clue))) clue.groups.clear();  // or its groups overlap
  return clue;
}

bool clashes(const Clue& clue, const Clue& other) {
  const Form form = placed_as(*clue.rule);
  const Cells mine = cells_named(clue);
  const Cells theirs = cells_named(other);
  if (placed_as(*core_of(other).rule) != form || clue.rule->assigns != other.rule->assigns) return false;
  if (form == Form::cage || form == Form::line) return std::ranges::find_first_of(mine, theirs) != mine.end();
  if (form == Form::outside && !is_diagonal(clue.step)) return mine == theirs;
  return std::ranges::is_permutation(mine, theirs);
}

void require_placeable(const ClueKind& kind, const Puzzle& puzzle, const std::vector<Assignment>& sample, Dice& dice,
                       Job& job) {
  const std::shared_ptr<const Rule>& rule = kind.rule;
  const auto refusal = [&](const std::string& reason) {
    return InputError(fmt::format("cannot place {} clues: {}", rule->name, reason),
                      kind.lengths && usual_lengths(*rule) ? "try another --length"
                      : rule->is_built_in()                ? "write them in a skeleton, and leave it out of --rules"
                                            : fmt::format("say how with `draw {} as FORM`, or write one such clue "
                                                          "with ? for its numbers",
                                                          rule->name));
  };
  if (rule->shape == Shape::block || rule->shape == Shape::prefix) throw refusal("they hold other clues");
  for (const Parameter& parameter : rule->parameters) {
    if (!parameter.optional && parameter.kind == Parameter::Kind::text) throw refusal("they take a text");
  }
  std::string reason = "none fits this grid";
  for (int trial = 0; trial < trial_placements; ++trial) {
    try {
      const Clue blank = place(kind, puzzle.geometry, dice);
      if (blank.groups.empty()) continue;
      const Offers offers = fillings(puzzle, {blank}, sample, dice, job);  // before may_hold copies the dice
      if (may_hold(offers, puzzle, sample, dice, job)) return;
    } catch (const InputError& error) {
      reason = error.cause();
    }
  }
  throw refusal(reason);
}

}  // namespace satoku
