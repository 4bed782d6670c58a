#include "language/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>

namespace satoku {
namespace {

constexpr std::size_t most_slip_warnings = 20;

bool is_numeral(const Syntax& node, std::string_view text) {
  return node.kind == Syntax::Kind::numeral && node.text == text;
}

// r1c1-r1c3 or 1-3, with no spaces, as a clue spells a run of cells and prose a range.
bool looks_like_run(const Syntax& node, Syntax::Kind of_ends) {
  if (node.kind != Syntax::Kind::arithmetic || node.operators.front() != "-") return false;
  const Syntax& first = node.operands[0];
  const Syntax& second = node.operands[1];
  return first.kind == of_ends && second.kind == of_ends &&
         second.place.column == first.place.column + first.place.length + 1;
}

bool names_a_cell(const Syntax& node) {
  return node.kind == Syntax::Kind::cell || (node.kind == Syntax::Kind::call && node.text == "cell");
}

// r1c1..r1c3. So too X[1]..X[3], but only as an argument: after `in`, the values between are likely to be meant.
bool is_range_of_cells(const Syntax& node, const Syntax& parent) {
  if (node.kind != Syntax::Kind::range) return false;
  const auto is_entry = [&](const Syntax& end) {
    return end.kind == Syntax::Kind::index && end.operands[0].kind == Syntax::Kind::name &&
           end.operands[0].text == node.operands[0].operands[0].text &&
           (end.operands[1].kind == Syntax::Kind::numeral || end.operands[1].kind == Syntax::Kind::cell);
  };
  return std::ranges::all_of(node.operands, names_a_cell) ||
         (parent.kind == Syntax::Kind::call && std::ranges::all_of(node.operands, is_entry));
}

// [1..3] or [1..3, 7]; but [1..3, 4..6] is a likely list of groups.
bool is_bracketed_range(const Syntax& node) {
  if (node.kind != Syntax::Kind::list) return false;
  const auto is_range = [&](const Syntax& item) {
    return item.kind == Syntax::Kind::range && !is_range_of_cells(item, node);
  };
  const bool has_number = std::ranges::count(node.operands, Syntax::Kind::numeral, &Syntax::kind) > 0;
  return (node.operands.size() == 1 || has_number) && std::ranges::any_of(node.operands, is_range);
}

void warn_of_misread_list(const Syntax& node, const Syntax& parent, Puzzle& puzzle) {
  if (is_range_of_cells(node, parent)) {
    warn_at(node.place,
            "this is the numbers from one cell's value to the other's; for the cells list them all, as in "
            "[r1c1, r1c2, r1c3], and for the numbers write digit(r1c1)..digit(r1c3)",
            puzzle);
  }
  if (is_bracketed_range(node)) {
    warn_at(node.place, "a range is a list already, so this is a list within a list; write 1..3, or (1..3) + [7]",
            puzzle);
  }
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
    warn_of_misread_list(operand, node, puzzle);
    if (node.kind == Kind::list && looks_like_run(operand, Kind::numeral)) {
      warn_at(operand.place, "this subtracts; a range is 1..3 without brackets, and to subtract put spaces around -",
              puzzle);
    }
    if (node.kind == Kind::list && looks_like_run(operand, Kind::cell)) {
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

void warn_at(const Place& place, std::string_view text, Puzzle& puzzle) {
  if (puzzle.warnings.size() >= most_slip_warnings) return;
  std::string warning = fmt::format("{}: {}", to_string(place), text);
  // Each cell of `given r1c1-r1c9=12` is a clue.
  if (puzzle.warnings.empty() || puzzle.warnings.back() != warning) puzzle.warnings.push_back(std::move(warning));
}

// A return to the first cell closes a loop, and a cell that is written out twice is meant to count twice.
void warn_of_slips(std::span<const WrittenRun> list, Puzzle& puzzle) {
  std::set<Cell> ends;  // of the stretches so far
  const WrittenRun* previous = nullptr;
  for (const WrittenRun& run : list) {
    const bool stutters =
        previous != nullptr && previous->last == run.first && (previous->is_stretch || run.is_stretch);
    const bool shares_first = stutters || (run.is_stretch && ends.contains(run.first));
    const bool shares_last = run.is_stretch && ends.contains(run.last) && run.last != list.front().first;
    if (shares_first || shares_last) {
      warn_at(run.place,
              fmt::format("{} is named again here, so it counts twice; name it once, as in r1c1-r1c4-r3c4",
                          puzzle.name_of(shares_first ? run.first : run.last)),
              puzzle);
    }
    if (run.is_stretch) ends.insert({run.first, run.last});
    previous = &run;
  }
}

void warn_of_slips(const Syntax& expression, Puzzle& puzzle) {
  // The body of `define top = r1c1..r1c3` is no operand of anything.
  warn_of_misread_list(expression, expression, puzzle);
  walk_for_slips(expression, {}, puzzle);
}

void warn_of_slips(const Clue& clue, Puzzle& puzzle) {
  for (const Clue& part : clue.parts) warn_of_slips(part, puzzle);
  const std::optional<Form> form = clue.rule->look.form;
  if (!clue.rule->is_built_in() || (form != Form::edge && form != Form::corner)) return;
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
  if (!geometry.is_rectangle()) return;
  bool is_headed = !grid.entries.front().value && geometry.height > 2 && geometry.width > 2;
  for (int column = 1; column < geometry.width; ++column) is_headed &= grid.entries[column].value == column;
  for (int row = 1; row < geometry.height; ++row) is_headed &= grid.entries[row * geometry.width].value == row;
  if (is_headed) {
    warn_at(grid.entries[1].place, "the first row and column are read as digits; if they are headings, remove them",
            puzzle);
  }
}

}  // namespace satoku
