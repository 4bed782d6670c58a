// One list of conditions gives both a rule's statement and its finding.
#include "rules/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

constexpr std::size_t most_quoted_conditions = 4;

std::string broken_conditions(const Conditions& conditions, const Call& call, const Evaluator& grid) {
  const auto spell = [&](Cell cell) {
    return fmt::format("{}={}", call.board().puzzle().name_of(cell), grid.value(call.value(cell)));
  };
  std::vector<std::string> quoted;
  std::size_t broken = 0;
  for (const auto& [cells, holds, fault] : conditions) {
    if (grid.holds(holds) || ++broken > most_quoted_conditions) continue;
    quoted.push_back(cells.empty() ? fault : fmt::format("{} {}", fmt::join(each(cells, spell), " "), fault));
  }
  if (broken > quoted.size()) quoted.push_back(fmt::format("and {} more", broken - quoted.size()));
  return joined(quoted);
}

}  // namespace

Rule with_conditions(const std::function<Conditions(const Call&)>& conditions, Rule rule) {
  rule.build = [conditions](const Call& call) {
    return all_of(each(conditions(call), [](const Condition& condition) { return condition.holds; }));
  };
  rule.finding = [conditions](const Call& call, const Evaluator& grid) {
    return broken_conditions(conditions(call), call, grid);
  };
  return rule;
}

bool in_one_house(const Call& call, const Cells& cells) {
  Cells sorted = cells;
  std::ranges::sort(sorted);
  const auto has_them = [&](const House& house) { return std::ranges::includes(house.cells, sorted); };
  return call.layer() == nullptr && std::ranges::any_of(call.board().certain_houses(), has_them);
}

bool is_latin_square(const Call& call) {
  const Geometry& geometry = call.geometry();
  const int size = geometry.width;
  if (geometry.height != size || std::ssize(geometry.digits) != size || !geometry.is_rectangle()) return false;
  return std::ranges::all_of(Domain::range(1, size), [&](int line) {
    return in_one_house(call, geometry.row(line)) && in_one_house(call, geometry.column(line));
  });
}

bool sees_empty_cells(const Call& call) { return call.geometry().may_be_empty && call.layer() == nullptr; }

Expr is_empty(const Call& call, Term value) { return sees_empty_cells(call) ? value == empty_value : Expr(false); }

Expr as_in_house(const Call& call, const Terms& values) { return without_repeats(values, sees_empty_cells(call)); }

Expr as_in_house(const Call& call, Selected list) {
  for (std::size_t i = 0; i < list.items.size(); ++i) list.kept[i] = list.kept[i] && !is_empty(call, list.items[i]);
  return distinct(list);
}

std::string repeats_as_in_house(const Call& call, const Evaluator& grid) {
  Terms values = call.values();
  if (sees_empty_cells(call)) std::erase_if(values, [&](Term value) { return grid.value(value) == empty_value; });
  return repeated_values(call.plural(), values, grid);
}

void require_filled_cells(const Call& call) {
  if (!sees_empty_cells(call)) return;
  throw InputError(fmt::format("{} needs a digit in every cell", call.rule().name),
                   "state what you mean with `require` and `filled`");
}

void require_square_grid(const Call& call) {
  const Geometry& geometry = call.geometry();
  const Rectangle grid = geometry.grids().front();
  if (grid.height() == grid.width()) return;
  throw InputError(
      fmt::format("{} needs a square grid, and this one is {}x{}", call.rule().name, grid.height(), grid.width()),
      "give the grid as many rows as columns, or leave the rule out");
}

void require_one_whole_grid(const Call& call) {
  const Geometry& geometry = call.geometry();
  if (geometry.grids().size() == 1 && geometry.holes().empty() &&
      geometry.within(geometry.grids().front()) == geometry.cells())
    return;
  throw InputError(fmt::format("{} needs one grid without holes", call.rule().name),
                   "state what you mean with `require`");
}

Cells line_through(const Geometry& geometry, Cell cell, Step along, std::string_view user) {
  const std::vector<Rectangle> grids = geometry.grids_at(cell);
  const auto line_in = [&](Rectangle grid) {
    int Cell::*const shared = along.rows == 0 ? &Cell::row : &Cell::column;
    grid.first.*shared = grid.last.*shared = cell.*shared;
    return grid;
  };
  const Rectangle line = line_in(grids.front());
  const char* kind = along.rows == 0 ? "row" : "column";
  const std::string remedy = "name another cell, or state what you mean with `require`";
  if (std::ranges::any_of(grids, [&](const Rectangle& grid) { return line_in(grid) != line; }))
    throw InputError(fmt::format("{} needs one {}, and {} has one in each of its grids", user, kind, to_string(cell)),
                     remedy);
  Cells cells = geometry.within(line);
  if (std::ssize(cells) == line.height() * line.width()) return cells;
  throw InputError(fmt::format("{} needs a whole {}, and that of {} has a hole", user, kind, to_string(cell)), remedy);
}

}  // namespace satoku::rules
