// Marks on single cells: odd and even, minimum and maximum.
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "encodings/model/expressions.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

Rule parity_mark(const std::string& name, bool odd) {
  const auto fits = [odd](int value) { return (value % 2 != 0) == odd; };
  return {
      .name = name,
      .shape = Shape::set,
      .traits = cell_by_cell(),
      .help = fmt::format("Each value is {}.", name),
      .example = name + " r1c1 r5c5",
      .look = {.form = Form::cell,
               .colour = "#cccccc",
               .mark = odd ? Mark::circle : Mark::square,
               .filled = true,
               .wording = fmt::format("The digit is {}.", name)},
      .build =
          [fits](const Call& call) {
            return all_of(each(call.values(), [&](Term value) { return member(value, value.domain().where(fits)); }));
          },
      .finding = [name](const Call& call,
                        const Evaluator& grid) { return fmt::format("{} are not all {}", listed(call, grid), name); },
  };
}

void require_neighbours(const Meaning& puzzle, Cell cell) {
  if (cell.sheet == 0) return;
  if (puzzle.unknown(cell.sheet).form == Unknown::Form::per_cell) return;
  throw InputError(puzzle.name_of(cell) + " has no neighbours", "name a cell of the grid or of a per-cell unknown");
}

template <class Order>
Conditions against_neighbours(const Call& call, Order in_order, const char* fault) {
  const Cells marked = call.cells();
  Conditions conditions;
  for (const Cell cell : marked) {
    require_neighbours(call.board().puzzle(), cell);
    for (const Cell neighbour : call.geometry().neighbours(cell)) {
      if (std::ranges::find(marked, neighbour) != marked.end()) continue;
      const Term beside = call.value(neighbour);
      conditions.push_back({{cell, neighbour}, in_order(call.value(cell), beside), fault});
    }
  }
  return conditions;
}

Conditions local_minima(const Call& call) { return against_neighbours(call, std::less(), "do not rise"); }
Conditions local_maxima(const Call& call) { return against_neighbours(call, std::greater(), "do not fall"); }

}  // namespace

std::vector<Rule> cell_marks() {
  return {
      parity_mark("odd", true),
      parity_mark("even", false),
      with_conditions(
          local_minima,
          {
              .name = "minimum",
              .shape = Shape::set,
              .help = "Each value is less than those of its orthogonal neighbours that are not in the list.",
              .example = "minimum r2c2 r2c3",
              .look = {.form = Form::shading,
                       .colour = "#6b8fb0",
                       .wording = "The digit is less than each orthogonal neighbour across a chevron.",
                       .chevrons = Chevrons::inwards},
          }),
      with_conditions(
          local_maxima,
          {
              .name = "maximum",
              .shape = Shape::set,
              .help = "Each value is greater than those of its orthogonal neighbours that are not in the list.",
              .example = "maximum r5c5",
              .look = {.form = Form::shading,
                       .colour = "#a08a6b",
                       .wording = "The digit is greater than each orthogonal neighbour across a chevron.",
                       .chevrons = Chevrons::outwards},
          }),
  };
}

}  // namespace satoku::rules
