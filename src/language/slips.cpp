#include "language/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>

namespace satoku {
namespace {

constexpr std::size_t most_slip_warnings = 20;

void warn_at(const Place& place, std::string_view text, Puzzle& puzzle) {
  if (puzzle.warnings.size() < most_slip_warnings)
    puzzle.warnings.push_back(fmt::format("{}: {}", to_string(place), text));
}

bool is_numeral(const Syntax& node, std::string_view text) {
  return node.kind == Syntax::Kind::numeral && node.text == text;
}

// r1c1-r1c3, with no spaces, as a clue spells a run of cells.
bool looks_like_run(const Syntax& node) {
  if (node.kind != Syntax::Kind::arithmetic || node.operators.front() != "-") return false;
  const Syntax& first = node.operands[0];
  const Syntax& second = node.operands[1];
  return first.kind == Syntax::Kind::cell && second.kind == Syntax::Kind::cell &&
         second.place.column == first.place.column + first.place.length + 1;
}

// `from_zero` holds the names that an enclosing `for` starts at 0.
void walk_for_slips(const Syntax& node, std::set<std::string> from_zero, Puzzle& puzzle) {
  using Kind = Syntax::Kind;
  for (const Syntax& clause : node.operands) {
    if (clause.kind != Kind::for_clause) continue;
    const Syntax& source = clause.operands.front();
    from_zero.erase(clause.binder.name);
    if (source.kind == Kind::range && is_numeral(source.operands.front(), "0")) from_zero.insert(clause.binder.name);
  }
  for (const Syntax& operand : node.operands) {
    if (node.kind == Kind::list && looks_like_run(operand)) {
      warn_at(operand.place, "this subtracts; for a run of cells list them all, and to subtract put spaces around -",
              puzzle);
    }
    const bool is_logic = node.kind == Kind::conjunction || node.kind == Kind::disjunction;
    if (is_logic && operand.kind == Kind::numeral && !is_numeral(operand, "0")) {
      warn_at(operand.place, "this number counts as true; for a choice write `x in [1, 2]`", puzzle);
    }
    const bool is_subscript = node.kind == Kind::index && &operand != &node.operands.front();
    const bool is_negative = operand.kind == Kind::negative && operand.operands.front().kind == Kind::numeral;
    const bool starts_at_zero = operand.kind == Kind::name && from_zero.contains(operand.text);
    if (is_subscript && (is_numeral(operand, "0") || is_negative || starts_at_zero)) {
      warn_at(operand.place, "lists start at 1, and an index below that makes its comparison false", puzzle);
    }
    walk_for_slips(operand, from_zero, puzzle);
  }
}

}  // namespace

void warn_of_slips(const Syntax& expression, Puzzle& puzzle) { walk_for_slips(expression, {}, puzzle); }

void warn_of_slips(const Clue& clue, Puzzle& puzzle) {
  for (const Clue& part : clue.parts) warn_of_slips(part, puzzle);
  const auto is_rule = [&](const char* name) { return clue.rule->is(name); };
  const auto marks_between_cells = {"white-dot", "black-dot", "x", "v", "quadruple"};
  if (std::ranges::none_of(marks_between_cells, is_rule)) return;
  const Cells& cells = clue.groups.front();
  const auto is_apart = [&](Cell a) {
    return std::ranges::any_of(cells, [&](Cell b) {
      return a.sheet == 0 && b.sheet == 0 && std::max(std::abs(a.row - b.row), std::abs(a.column - b.column)) > 1;
    });
  };
  if (std::ranges::any_of(cells, is_apart)) {
    warn_at(clue.place, fmt::format("the cells of this {} do not all touch; check them", clue.rule->name), puzzle);
  }
}

void warn_of_slips(const TypedGrid& grid, Puzzle& puzzle) {
  const Geometry& geometry = grid.geometry;
  bool is_headed = !grid.entries.front().value && geometry.height > 2 && geometry.width > 2;
  for (int column = 1; column < geometry.width; ++column) is_headed &= grid.entries[column].value == column;
  for (int row = 1; row < geometry.height; ++row) is_headed &= grid.entries[row * geometry.width].value == row;
  if (is_headed) {
    warn_at(grid.entries[1].place, "the first row and column are read as digits; if they are headings, remove them",
            puzzle);
  }
}

}  // namespace satoku
