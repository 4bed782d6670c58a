#include "language/expression/misreadings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace satoku {
namespace {

// The digits of a cell, or of a list of cells; nothing for any other value. A layer may give a cell any number.
Domain digits_of_cells(const Expansion& expansion, const Value& value) {
  if (expansion.layer() != nullptr) return {};
  if (value.kind == Value::Kind::cell && !value.options) return expansion.board().digit(value.cell).domain();
  if (value.kind != Value::Kind::cell && value.kind != Value::Kind::list) return {};
  Domain digits;
  for (const Value& item : (value.options ? value.options : value.list)->items) {
    if (item.kind == Value::Kind::nothing) continue;
    const Domain more = item.kind == Value::Kind::cell ? digits_of_cells(expansion, item) : Domain();
    if (more.empty()) return {};
    digits = digits | more;
  }
  return digits;
}

void refuse_digits_run_together(const Expansion& expansion, const Syntax& numbers, const Value& cells) {
  const Syntax* spelt = &numbers;
  while (spelt->definition != nullptr && spelt->operands.empty()) spelt = &spelt->definition->body;
  const auto items = spelt->kind == Syntax::Kind::list ? std::span(spelt->operands) : std::span(spelt, 1);
  int previous = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].kind != Syntax::Kind::numeral) continue;
    const int number = numeral_value(items[i].text).term.constant();
    // The primes or the squares may well be listed beyond the digits.
    const bool goes_on = i > 1 && previous < number && number <= 2 * previous + 1;
    previous = number;
    if (number <= 9 || goes_on) continue;
    const std::vector<int> figures = digits_run_together(number, digits_of_cells(expansion, cells));
    if (figures.empty()) continue;
    throw InputError(items[i].place, fmt::format("no cell here can hold {}", number),
                     fmt::format("for several digits write `[{}]`, and for the one number `{} + 0`",
                                 fmt::join(figures, ", "), number));
  }
}

bool is_grid_cell(const Value& value) {
  return value.kind == Value::Kind::cell && !value.options && value.cell.sheet == 0;
}

// A cell of the grid, or the cells of a list that holds nothing else.
Cells places_in(const Value& value) {
  if (value.kind != Value::Kind::list) return is_grid_cell(value) ? Cells{value.cell} : Cells();
  Cells cells;
  for (const Value& item : value.list->items) {
    if (!is_grid_cell(item)) return {};
    cells.push_back(item.cell);
  }
  return cells;
}

template <class Predicate>
bool any_house(const Expansion& expansion, Predicate matches) {
  const Geometry& geometry = expansion.geometry();
  return expansion.layer() == nullptr && !geometry.may_be_empty &&
         (std::ranges::any_of(geometry.rows, matches) || std::ranges::any_of(geometry.columns, matches) ||
          std::ranges::any_of(geometry.boxes, matches));
}

bool always_differ(const Expansion& expansion, Cell a, Cell b) {
  return a != b && any_house(expansion, [&](const Cells& house) {
           return std::ranges::binary_search(house, a) && std::ranges::binary_search(house, b);
         });
}

bool holds_every_digit(const Expansion& expansion, const Value& list) {
  const std::size_t digits = expansion.geometry().digits.size();
  if (list.list->items.size() < digits || !std::ranges::all_of(list.list->kept, &Expr::is_true)) return false;
  Cells cells = places_in(list);
  std::ranges::sort(cells);
  return any_house(expansion,
                   [&](const Cells& house) { return house.size() == digits && std::ranges::includes(cells, house); });
}

InputError digits_for_places(const Expansion& expansion, const Syntax& comparison, const std::string& why,
                             std::string_view for_places) {
  return {comparison.place, "this compares digits, not places, " + why,
          fmt::format("for places write `{}`, and for digits `{}` in the place of c", for_places,
                      expansion.layer() == nullptr ? "digit(c)" : "c + 0")};
}

// A test of digits is taken for one of places if it meets a cell with itself, where no digit matters. But that does no
// harm until it also meets two cells that may hold one digit.
bool mistakes_places(Expansion& expansion, const Syntax& comparison, bool same_place, bool may_agree) {
  Expansion::Meetings& met = expansion.meetings(&comparison);
  met.same_place = met.same_place || same_place;
  met.same_digit = met.same_digit || (!same_place && may_agree);
  return met.same_place && met.same_digit;
}

void refuse_search_for_place(Expansion& expansion, const Syntax& comparison, const Value& cell, const Value& list) {
  if (cell.kind != Value::Kind::cell || list.kind != Value::Kind::list) return;
  const auto refusal = [&](const std::string& why) {
    return digits_for_places(expansion, comparison, why, "visits(cells, c)");
  };
  const Cells cells = places_in(list);
  const bool is_listed = is_grid_cell(cell) && std::ranges::count(cells, cell.cell) > 0;
  const bool is_on_grid =
      cell.options ? !places_in({.kind = Value::Kind::list, .list = cell.options}).empty() : is_grid_cell(cell);
  if (!is_on_grid || cells.empty()) return;
  if (list.list->network) throw refusal("though the solver draws these cells");
  if (!is_listed && holds_every_digit(expansion, list)) throw refusal("and these cells always hold every digit");
  if (!comparison.may_mean_places || cell.options) return;
  const bool may_agree = !std::ranges::all_of(
      cells, [&](Cell other) { return other == cell.cell || always_differ(expansion, cell.cell, other); });
  const bool is_certain = is_listed && std::ranges::all_of(list.list->kept, &Expr::is_true);
  if (mistakes_places(expansion, comparison, is_listed, may_agree) || (is_listed && !is_certain && may_agree))
    throw refusal("though it may look for a cell in a list that has that very cell");
}

void refuse_equality_of_places(Expansion& expansion, const Syntax& comparison, const Value& a, const Value& b) {
  const Cells left = places_in(a);
  const Cells right = places_in(b);
  if (left.empty() || left.size() != right.size()) return;
  const bool may_agree =
      std::ranges::equal(left, right, [&](Cell one, Cell other) { return !always_differ(expansion, one, other); });
  if (!mistakes_places(expansion, comparison, left == right, may_agree)) return;
  const std::string why = "though it also meets a cell with itself";
  if (a.kind != Value::Kind::list) throw digits_for_places(expansion, comparison, why, "same_cell(c, d)");
  throw InputError(comparison.place, "this compares digits, not places, " + why,
                   "for places write `same_cell(xs[1], ys[1])`, and for digits `[c + 0 for c in xs]`");
}

// `a != b` that guards something, or `a == b` that excuses it, is how one would leave out the cell itself.
void mark_exemption(Syntax& condition, bool when_equal) {
  if (condition.kind == Syntax::Kind::negation) return mark_exemption(condition.operands.front(), !when_equal);
  if (condition.kind == Syntax::Kind::comparison && condition.operators.front() == (when_equal ? "==" : "!="))
    condition.may_mean_places = true;
}

}  // namespace

std::vector<int> digits_run_together(int number, const Domain& possible) {
  if (number <= 9 || possible.contains(number)) return {};
  std::vector<int> figures;
  for (const char figure : std::to_string(number)) {
    if (!possible.contains(figure - '0')) return {};
    figures.push_back(figure - '0');
  }
  return figures;
}

void mark_tests_of_place(Syntax& node) {
  using Kind = Syntax::Kind;
  if (node.kind == Kind::comparison && node.operators.front().ends_with("in")) node.may_mean_places = true;
  if (node.kind == Kind::conjunction || node.kind == Kind::disjunction) {
    for (Syntax& operand : node.operands) mark_exemption(operand, node.kind == Kind::disjunction);
  } else if (node.kind == Kind::implication) {
    mark_exemption(node.operands.front(), false);
  } else if (node.kind == Kind::conditional) {
    mark_exemption(node.operands.front(), false);
    const auto is_cell = [](const Syntax& part) { return part.kind == Kind::cell; };
    if (any_within(node.operands.front(), is_cell)) mark_exemption(node.operands.front(), true);
  } else if (node.kind == Kind::comprehension) {
    node.operands.front().may_mean_places = false;  // as in `count(c in cage for c in grid)`, which counts digits
    for (Syntax& clause : node.operands) {
      if (clause.kind == Kind::if_clause) mark_exemption(clause.operands.front(), false);
    }
  }
}

void refuse_misread_comparison(Expansion& expansion, const Syntax& comparison, std::size_t link, const Value& a,
                               const Value& b) {
  const std::string& sign = comparison.operators[link];
  const bool searches = sign.ends_with("in");
  if (!searches && sign != "==" && sign != "!=") return;
  refuse_digits_run_together(expansion, comparison.operands[link + 1], a);
  refuse_digits_run_together(expansion, comparison.operands[link], b);
  if (searches) refuse_search_for_place(expansion, comparison, a, b);
  if (!searches && comparison.may_mean_places) refuse_equality_of_places(expansion, comparison, a, b);
}

void refuse_misread_call(Expansion& expansion, const Syntax& call_of_rule, const Values& arguments) {
  const std::vector<Parameter>& parameters = call_of_rule.rule->parameters;
  for (std::size_t i = 0; i < std::min(parameters.size(), arguments.size()); ++i) {
    if (!parameters[i].holds_values) continue;
    const bool has_cells = arguments.size() > parameters.size();
    refuse_digits_run_together(
        expansion, call_of_rule.operands[i],
        has_cells ? arguments[parameters.size()] : cell_value(expansion.geometry().cells().front()));
  }
}

// A cell that may be undefined or 0 is a condition in its own right, as in `next and next > 5`.
void refuse_misread_condition(Expansion& expansion, const Syntax& logic, const Syntax& operand, const Value& value) {
  using Kind = Syntax::Kind;
  if (value.kind != Value::Kind::cell || !value.defined.is_true()) return;
  const Domain digits = digits_of_cells(expansion, value);
  const auto is_it = [&](const Syntax& part) { return operand.kind == Kind::local && part.is_local(operand.slot); };
  const auto compares_another = [&](const Syntax& other) {
    return other.kind == Kind::comparison && !any_within(other, is_it);
  };
  const bool is_plain = operand.kind == Kind::cell || operand.kind == Kind::local || operand.kind == Kind::unknown;
  if (!is_plain || digits.empty() || digits.contains(0) || std::ranges::none_of(logic.operands, compares_another))
    return;
  throw InputError(operand.place, "this cell is compared with nothing, and would always count as true",
                   "give each its own comparison, as in `a == 5 or b == 5`, or write `5 in [a, b]`");
}

}  // namespace satoku
