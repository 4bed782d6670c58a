// Rules that are made of many small conditions, each on a few cells, so that `check` can name the cells at fault.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"

namespace satoku::rules {

struct Condition {
  Cells cells;
  Expr holds;
  std::string fault;  // follows the cells in a finding: "are consecutive"
};

using Conditions = std::vector<Condition>;

// `rule`, with the statement that all conditions hold, and a finding that quotes the first few that do not.
Rule with_conditions(const std::function<Conditions(const Call&)>& conditions, Rule rule);

// The values are digits, and a house that cannot be switched off keeps them apart. This licenses many a shortcut.
bool in_one_house(const Call& call, const Cells& cells);

// The values are digits, and every row and column is sure to hold each of them once.
bool is_latin_square(const Call& call);

// The values are digits, on a board where a cell may stay empty.
bool sees_empty_cells(const Call& call);
Expr is_empty(const Call& call, Term value);  // false on any other board, and on a layer

// The values differ, as in a house: empty cells may repeat.
Expr as_in_house(const Call& call, const Terms& values);
Expr as_in_house(const Call& call, Selected list);
std::string repeats_as_in_house(const Call& call, const Evaluator& grid);  // among the values of the call

// Throws InputError if the rule sees empty cells.
void require_filled_cells(const Call& call);

// Throws InputError unless each grid has as many rows as columns.
void require_square_grid(const Call& call);

// Throws InputError for a board with holes or with several grids.
void require_one_whole_grid(const Call& call);

// The cell's row or column in its grid, for a `user` that counts places along it. Throws InputError if it has a hole,
// or if the cell has several.
Cells line_through(const Geometry& geometry, Cell cell, Step along, std::string_view user);

}  // namespace satoku::rules
