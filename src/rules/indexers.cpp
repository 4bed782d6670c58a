// Cells whose value says where another value is.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "puzzle/validate.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

// The cell's value is the place in `house` that holds the cell's own place.
Condition indexes_own_place(const Call& call, Cell cell, const Cells& house) {
  const Term index = call.value(cell);
  const auto own_place = static_cast<int>(std::ranges::find(house, cell) - house.begin()) + 1;
  const bool only_one = in_one_house(call, house);
  Exprs parts{member(index, Domain::range(1, static_cast<int>(house.size())))};
  int place = 0;
  for (const Term value : call.values(house)) {
    const Expr named = index == ++place;
    parts.push_back(implies(named, value == own_place));
    if (only_one) parts.push_back(implies(value == own_place, named));
  }
  return {{cell}, all_of(parts), fmt::format("does not point at the value {}", own_place)};
}

Cells column_through(const Geometry& geometry, Cell cell) {
  return line_through(geometry, cell, {1, 0}, "row-indexer");
}
Cells row_through(const Geometry& geometry, Cell cell) {
  return line_through(geometry, cell, {0, 1}, "column-indexer");
}

Cells box_around(const Geometry& geometry, Cell cell) {
  if (const auto found = sole_box(geometry, cell)) return geometry.boxes[static_cast<std::size_t>(found->box) - 1];
  throw InputError(fmt::format("box-indexer needs boxes, and {} is in none", to_string(cell)), "name a cell in a box");
}

Rule indexer(const std::string& name, Cells (*house_of)(const Geometry&, Cell), const char* help, const char* cells,
             Look look) {
  const auto conditions = [house_of](const Call& call) {
    return each(call.cells(), [&](Cell cell) {
      if (cell.sheet == 0) return indexes_own_place(call, cell, house_of(call.geometry(), cell));
      throw InputError(call.board().puzzle().name_of(cell) + " is in no row, column or box", "name a cell of the grid");
    });
  };
  look.form = Form::shading;
  return with_conditions(conditions, {.name = name,
                                      .shape = Shape::set,
                                      .traits = cell_by_cell(),
                                      .help = help,
                                      .example = name + ' ' + cells,
                                      .look = std::move(look)});
}

Terms indexed_values(const Call& call) { return {call.values().begin() + 2, call.values().end()}; }

Expr value_indexer(const Call& call) {
  const Terms items = indexed_values(call);
  const Term index = call.values()[1];
  return member(index, Domain::range(1, static_cast<int>(items.size()))) && element(index, items) == call.values()[0];
}

std::string value_indexer_finding(const Call& call, const Evaluator& grid) {
  return fmt::format("{}: place {} does not hold {}", listed(call.plural(), indexed_values(call), grid),
                     grid.value(call.values()[1]), grid.value(call.values()[0]));
}

}  // namespace

std::vector<Rule> indexers() {
  return {
      indexer("row-indexer", column_through, "A cell in row R that holds V says that row V of its column holds R.",
              "r1c1-r1c9",
              {.colour = "#43a047",
               .wording = "A digit V in a tinted cell of row R says that row V of its column holds R."}),
      indexer("column-indexer", row_through,
              "A cell in column C that holds V says that column V of its row holds C, as in 159 sudoku.", "r1c5-r9c5",
              {.colour = "#e53935",
               .wording = "A digit V in a tinted cell of column C says that column V of its row holds C."}),
      indexer(
          "box-indexer", box_around,
          "A cell at position P of its box that holds V says that position V of that box holds P.", "r1c1 r5c5",
          {.colour = "#2196f3",
           .wording = "A digit V in a tinted cell at position P of its box says that position V of that box holds P."}),
      {
          .name = "value-indexer",
          .min_cells = 3,
          .help = "The first cell's value appears again, as many cells past the second cell as the second cell says.",
          .example = "value-indexer r1c1-r7c7",
          .look = {.form = Form::line,
                   .directed = true,
                   .wording = "The first digit on the line appears again, as many cells past the second cell as the "
                              "second digit says."},
          .build = value_indexer,
          .finding = value_indexer_finding,
      },
  };
}

}  // namespace satoku::rules
