#include "language/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "language/clue_reader.hpp"
#include "language/own_rules.hpp"
#include "language/values.hpp"

namespace satoku {
namespace {

constexpr std::size_t most_slip_warnings = 20;

bool is_numeral(const Syntax& node, std::string_view text) {
  return node.kind == Syntax::Kind::numeral && node.text == text;
}

// r1c1-r1c3 or 1-3, with no spaces, as a clue spells a run of cells and prose a range. Not so (r1c1-r1c3).
bool looks_like_run(const Syntax& node, Syntax::Kind of_ends) {
  if (node.kind != Syntax::Kind::arithmetic || node.operators.front() != "-") return false;
  const Syntax& first = node.operands[0];
  const Syntax& second = node.operands[1];
  return first.kind == of_ends && second.kind == of_ends && node.place.column == first.place.column &&
         second.place.column == first.place.column + first.place.length + 1;
}

bool names_a_cell(const Syntax& node) {
  return node.kind == Syntax::Kind::cell || (node.kind == Syntax::Kind::call && node.text == "cell");
}

// r1c1..r1c3. So too X[1]..X[3], but only as an argument: after `in`, the values between are likely to be meant.
bool is_range_of_cells(const Syntax& node, const Syntax& parent) {
  if (node.kind != Syntax::Kind::range) return false;
  const auto is_entry = [&](const Syntax& end) {
    return end.kind == Syntax::Kind::index && end.operands[0].operands.empty() &&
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

void refuse_misread_list(const Syntax& node, const Syntax& parent) {
  using Kind = Syntax::Kind;
  if (is_range_of_cells(node, parent)) {
    throw InputError(node.place, "this is the numbers from one cell's value to the other's",
                     "for the cells list them all, as in [r1c1, r1c2, r1c3], and for the numbers write "
                     "digit(r1c1)..digit(r1c3)");
  }
  if (is_bracketed_range(node)) {
    throw InputError(node.place, "a range is a list already, so this is a list within a list",
                     "write 1..3 without brackets, or (1..3) + [7]; for a list of lists write [[1, 2, 3]]");
  }
  if (parent.kind != Kind::list && parent.rule == nullptr && parent.kind != Kind::comparison) return;
  if (looks_like_run(node, Kind::numeral) && node.operands.size() == 2 &&
      (parent.kind != Kind::comparison || node.operands[0].text < node.operands[1].text)) {
    throw InputError(node.place, "this subtracts",
                     "a range is 1..3 without brackets, and to subtract put spaces around -");
  }
  // A rule's cells come last. Before them, a difference may well be its total.
  const bool is_cells = parent.kind == Kind::list || (parent.rule != nullptr && &node == &parent.operands.back());
  const bool has_entries = looks_like_run(node, Kind::index) && node.operands[0].operands[0].kind == Kind::unknown &&
                           node.operands[0].operands[1].kind == Kind::numeral;
  if (is_cells && (looks_like_run(node, Kind::cell) || has_entries))
    throw InputError(node.place, "this subtracts",
                     "for a run of cells list them all, and to subtract put spaces around -");
}

// As in `i > 0`, which may keep the local from being an index while it is 0.
bool tests_local(const Syntax& node, std::size_t slot) {
  using Kind = Syntax::Kind;

  const bool is_test = node.kind == Kind::comparison
                           ? std::ranges::count(node.operands, Kind::numeral, &Syntax::kind) > 0
                           : node.kind == Kind::if_clause || node.kind >= Kind::negation;
  return is_test && std::ranges::any_of(node.operands, [&](const Syntax& operand) { return operand.is_local(slot); });
}

// `from_zero` holds the slots of the locals that an enclosing `for` starts at 0.
void walk_for_slips(const Syntax& node, std::set<std::size_t> from_zero) {
  using Kind = Syntax::Kind;
  for (const Syntax& clause : node.operands) {
    if (clause.kind != Kind::for_clause || !clause.binder.parts.empty()) continue;
    const Syntax& source = clause.operands.front();
    if (source.kind == Kind::range && is_numeral(source.operands.front(), "0") &&
        !any_within(node, [&](const Syntax& part) { return tests_local(part, clause.binder.slot); }))
      from_zero.insert(clause.binder.slot);
  }
  for (const Syntax& operand : node.operands) {
    refuse_misread_list(operand, node);
    const bool is_negative = operand.kind == Kind::negative && operand.operands.front().kind == Kind::numeral;
    const bool is_logic = node.kind == Kind::conjunction || node.kind == Kind::disjunction;
    if (is_logic && (operand.kind == Kind::numeral || is_negative)) {
      throw InputError(operand.place, "this number is compared with nothing",
                       "for a choice write `x in [1, 2]`, and for a condition `true` or `false`");
    }
    const bool is_subscript = node.kind == Kind::index && &operand != &node.operands.front();
    const bool starts_at_zero = operand.kind == Kind::local && from_zero.contains(operand.slot);
    if (is_subscript && (is_numeral(operand, "0") || is_negative || starts_at_zero)) {
      throw InputError(operand.place, "lists start at 1, so there is no such item",
                       "the first is xs[1], and the last is xs[len(xs)]");
    }
    walk_for_slips(operand, from_zero);
  }
}

void refuse_unless_meant(const std::optional<InputError>& slip) {
  if (!slip) return;
  throw InputError(slip->place(), slip->cause(),
                   fmt::format("{}; if you mean this, end the clue with {}", slip->remedy(), as_written_mark));
}

// Dots between distant cells are legal and do occur, so this is no error.
void warn_of_distant_cells(const Clue& clue, Puzzle& puzzle) {
  const std::optional<Form> form = clue.rule->look.form;
  if ((form != Form::edge && form != Form::corner) || puzzle.open.warnings.size() >= most_slip_warnings) return;
  const Cells& cells = clue.groups.front();
  const auto is_apart = [&](Cell a) {
    return std::ranges::any_of(cells,
                               [&](Cell b) { return a.sheet == 0 && b.sheet == 0 && kings_moves_between(a, b) > 1; });
  };
  if (std::ranges::none_of(cells, is_apart)) return;
  warn(puzzle, fmt::format("the cells of this {} do not all touch; check them", clue.rule->name), clue.place);
}

}  // namespace

void refuse_slips(const Syntax& expression) {
  // The body of `define top = r1c1..r1c3` is no operand of anything.
  refuse_misread_list(expression, expression);
  walk_for_slips(expression, {});
  refuse_counted_loops(expression);
}

void refuse_slips(const Clue& clue, Reading& reading) {
  if (clue.is_as_written) return;
  refuse_unless_meant(slip_in_cells(clue, reading.puzzle));
  for (const auto& list : reading.lists)
    refuse_unless_meant(slip_in_runs(list, repeats_under(*clue.rule), reading.puzzle));
  refuse_unless_meant(reading.strays.slip_in(clue));
  warn_of_distant_cells(clue, reading.puzzle);
}

void refuse_slips(const Clue& clue, const Definition& definition, Reading& reading) {
  if (clue.is_as_written) return;
  const std::vector<Allotment> shares = share_out(definition, clue);
  // The groups of cells are the last shares, and the last lists to have been read.
  const std::size_t groups = std::min(clue.groups.size(), reading.lists.size());
  for (std::size_t back = 1; back <= groups && shares.back().may_be_list; ++back) {
    const Cells& cells = clue.groups[clue.groups.size() - back];
    if (!has_repeat(cells)) continue;
    const ListUse use = use_of_parameter(definition, shares.size() - back);
    if (closes_loop(cells)) refuse_unless_meant(use.slip_in_loop(clue.place));
    refuse_unless_meant(slip_in_runs(reading.lists[reading.lists.size() - back], use.repeats(), reading.puzzle));
  }
  refuse_unless_meant(reading.strays.slip_in(clue, definition));
}

std::optional<InputError> slip_in(const Clue& clue, const Meaning& puzzle) {
  if (!clue.rule->is_built_in()) return std::nullopt;
  const std::optional<InputError> slip = slip_in_cells(clue, puzzle);
  return slip ? slip : StrayValues(puzzle).slip_in(clue);
}

}  // namespace satoku
