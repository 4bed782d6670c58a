// The ways in which a clue can be malformed.
#include "puzzle/validate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "encodings/model/expressions.hpp"
#include "puzzle/counted.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

bool is_of_kind(const Argument& argument, Parameter::Kind kind) {
  if (kind == Parameter::Kind::number) return std::holds_alternative<int>(argument);
  if (kind == Parameter::Kind::numbers) return std::holds_alternative<std::vector<int>>(argument);
  if (kind == Parameter::Kind::total) {
    return std::holds_alternative<Domain>(argument) || std::holds_alternative<int>(argument);
  }
  return std::holds_alternative<std::string>(argument);
}

void validate_arguments(const Clue& clue) {
  const Rule& rule = *clue.rule;
  validate_parameter_count(rule, clue.arguments.size());
  for (std::size_t i = 0; i < rule.parameters.size(); ++i) {
    const Parameter& parameter = rule.parameters[i];
    const Argument& argument = clue.arguments[i];
    if (parameter.optional && std::holds_alternative<std::monostate>(argument)) continue;
    if (std::holds_alternative<Open>(argument)) continue;
    if (!is_of_kind(argument, parameter.kind)) throw misuse(rule, "needs its " + parameter.name);
    if (parameter.validate) parameter.validate(std::get<std::string>(argument));
  }
}

void validate_parts(const Clue& clue) {
  const Rule& rule = *clue.rule;
  if (rule.shape == Shape::prefix && clue.parts.size() != 1) throw misuse(rule, "takes one clue");
  if (rule.shape != Shape::prefix && rule.shape != Shape::block && !clue.parts.empty())
    throw misuse(rule, "takes no clues");
}

void validate_drawing(const Clue& clue, const Unknown& drawing) {
  if (clue.groups.size() > 1 || items_of(clue, 0).size() > 1) {
    throw InputError(fmt::format("{} takes the place of all the cells of a clue", drawing.name),
                     "name nothing beside it");
  }
  if (drawing.moves == Unknown::Moves::borders) throw lacks_values(drawing, *clue.rule);
}

void validate_ray(const Clue& clue, const Geometry& geometry) {
  const bool diagonal = clue.rule->shape == Shape::diagonal;
  const std::string_view way = direction_name(clue.step);
  if (way.empty() || is_diagonal(clue.step) != diagonal) {
    throw misuse(*clue.rule,
                 diagonal ? "runs up-left, up-right, down-left or down-right" : "runs up, down, left or right");
  }
  const Cells& cells = clue.groups.front();
  if (cells.front().sheet != 0) throw misuse(*clue.rule, "starts at a cell of the grid");
  if (!geometry.starts_sight(cells.front(), clue.step)) {
    const Cell start = geometry.sight(cells.front(), {-clue.step.rows, -clue.step.columns}).back();
    throw InputError(fmt::format("a {} going {} from {} does not start at the edge of the grid",
                                 diagonal ? "diagonal" : "line", way, to_string(cells.front())),
                     fmt::format("name its first cell inside the grid, {}", to_string(start)));
  }
  if (cells != geometry.sight(cells.front(), clue.step))
    throw misuse(*clue.rule, "must run straight from edge to edge");
}

// Forums write r1c123 for three cells. Empty if the cell cannot be read so.
std::string cells_run_together(Cell cell, const Geometry& geometry) {
  constexpr std::size_t most_named = 9;
  std::set<Cell> seen;
  std::string names;
  for (const char row : std::to_string(cell.row)) {
    for (const char column : std::to_string(cell.column)) {
      const Cell one{row - '0', column - '0'};
      if (!geometry.contains(one) || !seen.insert(one).second) return "";
      if (seen.size() <= most_named) names += " " + to_string(one);
    }
  }
  return "; for several cells, name each:" + names + (seen.size() > most_named ? " ..." : "");
}

}  // namespace

InputError misuse(const Rule& rule, const std::string& fault) {
  return {fmt::format("{} {}", rule.name, fault), "for example: " + rule.example};
}

InputError lacks_values(const Unknown& drawing, const Rule& rule) {
  return {fmt::format("{} has no values for {}", drawing.name, rule.name),
          "state this with `require`, as in `require visits(rat, r1c1)` or `require sides(fence, r1c1) == 2`"};
}

void validate_cell(Cell cell, const Meaning& puzzle) {
  const Geometry& geometry = puzzle.geometry;
  const auto refuse_hole = [&] {
    if (geometry.contains(cell.on(0)) || !Rectangle{{1, 1}, {geometry.height, geometry.width}}.covers(cell)) return;
    throw InputError(fmt::format("the board has no cell at {}", to_string(cell.on(0))),
                     "cells are named by their place on the whole board, and a run cannot cross a hole");
  };
  if (cell.sheet == 0) {
    if (geometry.contains(cell)) return;
    refuse_hole();
    throw InputError(fmt::format("{} is off the {}x{} grid", to_string(cell), geometry.height, geometry.width),
                     fmt::format("cells run from r1c1 to {}{}", to_string(Cell{geometry.height, geometry.width}),
                                 cells_run_together(cell, geometry)));
  }
  if (cell.sheet < 0 || static_cast<std::size_t>(cell.sheet) > puzzle.unknowns.size()) {
    throw InputError("the clue names an unknown that the puzzle does not have", "declare it");
  }
  const Unknown& unknown = puzzle.unknown(cell.sheet);
  if (unknown.form == Unknown::Form::per_cell) refuse_hole();
  if (cell.row < 1 || cell.row > unknown.height || cell.column < 1 || cell.column > unknown.width) {
    throw InputError(fmt::format("there is no {}", puzzle.name_of(cell)),
                     fmt::format("the last entry is {}", puzzle.name_of({unknown.height, unknown.width, cell.sheet})));
  }
}

std::optional<Geometry::BoxPosition> sole_box(const Geometry& geometry, Cell cell) {
  const auto holds_it = [&](const Cells& box) { return std::ranges::binary_search(box, cell); };
  if (geometry.grids_at(cell).size() > 1 && std::ranges::count_if(geometry.boxes, holds_it) > 1) {
    throw InputError(fmt::format("{} is in a box of each of its grids, so it has no one box", to_string(cell)),
                     "let the grids overlap in whole boxes, or name the cells that you mean");
  }
  return geometry.locate(cell);
}

void validate_parameter_count(const Rule& rule, std::size_t given) {
  if (given == rule.parameters.size()) return;
  throw misuse(rule,
               fmt::format("takes {} before its cells, not {}", counted(rule.parameters.size(), "argument"), given));
}

void validate_cell_counts(const Rule& rule, const std::vector<std::size_t>& group_sizes) {
  const auto given = static_cast<int>(std::reduce(group_sizes.begin(), group_sizes.end()));
  if (rule.shape == Shape::none || rule.shape == Shape::block || rule.shape == Shape::prefix) {
    if (given > 0) throw misuse(rule, "takes no cells");
    return;
  }
  const auto wrong_count = [&](const char* bound, int limit) {
    return misuse(rule, fmt::format("takes {}{} cell{}, not {}", rule.min_cells == rule.max_cells ? "" : bound, limit,
                                    limit == 1 ? "" : "s", given));
  };
  if (given == 0 && rule.min_cells == 0 && group_sizes.size() <= 1) return;
  if (given < rule.min_cells) throw wrong_count("at least ", rule.min_cells);
  if (rule.max_cells > 0 && given > rule.max_cells) throw wrong_count("at most ", rule.max_cells);
  if (rule.shape != Shape::groups && group_sizes.size() > 1) throw misuse(rule, "takes one list of cells, without '/'");
  if (rule.shape == Shape::groups && std::ranges::count(group_sizes, 0U) > 0)
    throw misuse(rule, "needs cells on both sides of each '/'");
}

void validate(const Clue& clue, const Meaning& puzzle, const std::vector<Place>& cell_places) {
  const Rule& rule = *clue.rule;
  const auto place_of = [&](std::size_t cell) { return cell < cell_places.size() ? &cell_places[cell] : &clue.place; };
  const Place* place = &clue.place;
  try {
    if (!rule.is_built_in()) {  // its definition decides what suits it, when the clue is built
      for (const Cells& group : clue.groups)
        std::ranges::for_each(group, [&](Cell cell) { validate_cell(cell, puzzle); });
      return;
    }
    validate_arguments(clue);
    validate_parts(clue);
    if (!clue.drawings.empty()) return validate_drawing(clue, puzzle.unknown(clue.drawings.front().sheet));
    validate_cell_counts(rule, each(clue.groups, [](const Cells& group) { return group.size(); }));
    std::set<Cell> seen;
    std::size_t position = 0;
    for (const Cells& group : clue.groups) {
      for (const Cell cell : group) {
        place = place_of(position++);
        validate_cell(cell, puzzle);
        if (!seen.insert(cell).second && rule.shape == Shape::set) {
          throw InputError(fmt::format("{} is in this {} twice", puzzle.name_of(cell), rule.name),
                           "name each cell once");
        }
      }
    }
    place = place_of(0);
    if (rule.shape == Shape::diagonal || rule.shape == Shape::line) validate_ray(clue, puzzle.geometry);
  } catch (const InputError& error) {
    throw error.at(*place);
  }
}

}  // namespace satoku
