// Spells syntax and values.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <span>

#include "encodings/model/expressions.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/notation.hpp"
#include "language/write.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

// From the loosest to the tightest, as the parser descends.
int precedence_of(const Syntax& node) {
  using enum Syntax::Kind;
  if (node.kind == conditional || node.kind == let) return 0;
  constexpr std::array order{implication, disjunction, conjunction, negation, comparison, range, arithmetic};
  const int level = static_cast<int>(std::ranges::find(order, node.kind) - order.begin()) + 1;
  if (node.kind == arithmetic) return level + (node.operators[0] == "+" || node.operators[0] == "-" ? 0 : 1);
  return level <= std::ssize(order) ? level : node.kind == negative ? level + 1 : level + 2;
}

std::string binder_text(const Binder& binder, bool is_inner = false) {
  if (binder.parts.empty()) return binder.name;
  const auto names = each(binder.parts, [](const Binder& part) { return binder_text(part, true); });
  return fmt::format("{}{}{}", is_inner ? "(" : "", fmt::join(names, ", "), is_inner ? ")" : "");
}

}  // namespace

std::optional<std::string> literal_of(const Value& value, const Geometry* for_reader) {
  constexpr std::size_t most_items_spelt = 4;
  if (!value.defined.is_true() || value.options) return std::nullopt;
  if (value.kind == Value::Kind::cell && value.cell.sheet == 0) return to_string(value.cell);
  if (value.kind == Value::Kind::direction)
    return function_name(std::string(directions.at(value.term.constant()).name));
  if (value.kind == Value::Kind::number && value.term.is_constant() && !has_leading_zero(value))
    return fmt::format(fmt::runtime(value.term.constant() < 0 ? "({})" : "{}"), value.term.constant());
  if (value.kind != Value::Kind::list || value.list->view != View::sequence || value.list->network) return std::nullopt;
  std::vector<std::string> items;
  for (std::size_t i = 0; i < value.list->items.size(); ++i) {
    const std::optional<std::string> item = literal_of(value.list->items[i], for_reader);
    if (!item || !value.list->kept[i].is_true()) return std::nullopt;
    items.push_back(*item);
  }
  const std::string in_full = fmt::format("[{}]", fmt::join(items, ", "));
  if (for_reader == nullptr || items.size() < most_items_spelt) return in_full;
  for (const House& house : for_reader->houses()) {
    if (std::ranges::equal(house.cells, value.list->items, {}, {}, &Value::cell)) return house.name;
  }
  return items.size() > most_items_spelt ? fmt::format("[{}…{}]", items.front(), items.back()) : in_full;
}

std::string print(const Syntax& node, const std::map<std::size_t, std::string>& locals) {
  using enum Syntax::Kind;
  const std::span<const Syntax> operands = node.operands;
  const auto text = [&](const Syntax& part) { return print(part, locals); };
  const auto above = [&](int level, const Syntax& part) {
    return precedence_of(part) > level ? text(part) : '(' + text(part) + ')';
  };
  const auto operand = [&](std::size_t i) { return above(precedence_of(node), operands[i]); };
  const auto closed = [&](const Syntax& part) { return above(0, part); };  // an `if` or a `let` takes in what follows
  const auto listed = [&](std::span<const Syntax> items) { return boost::join(each(items, text), ", "); };
  const auto loop = [&](const Syntax& whole) { return boost::join(each(whole.operands, closed), " "); };
  switch (node.kind) {
    case quotation:
      return in_quotes(node.text);
    case cell:
      return to_string(node.cell);
    case local:
      return locals.contains(node.slot) ? locals.at(node.slot) : node.text;
    case call:
      if (operands.size() == 1 && operands[0].kind == comprehension) return node.text + '(' + loop(operands[0]) + ')';
      return operands.empty() ? node.text : node.text + '(' + listed(operands) + ')';
    case list:
      return '[' + listed(operands) + ']';
    case comprehension:
      return '[' + loop(node) + ']';
    case for_clause:
      return fmt::format("for {} in {}", binder_text(node.binder), closed(operands[0]));
    case if_clause:
      return "if " + closed(operands[0]);
    case index: {
      const bool is_tight = operands[0].kind != index && precedence_of(operands[0]) >= precedence_of(node);
      return (is_tight ? text(operands[0]) : operand(0)) + '[' + listed(operands.subspan(1)) + ']';
    }
    case range:
      return operand(0) + ".." + operand(1);
    case negative:
      return '-' + operand(0);
    case negation:
      return operands[0].kind == comparison ? "not (" + text(operands[0]) + ')' : "not " + operand(0);
    case implication:
      return operand(0) + " -> " + operand(1);
    case conditional:
      return fmt::format("if {} then {} else {}", operand(0), operand(1), operand(2));
    case let:
      return fmt::format("let {} = ({}) in {}", binder_text(node.binder), text(operands[0]), text(operands[1]));
    case arithmetic:
    case comparison:
    case conjunction:
    case disjunction: {
      std::string run = operand(0);
      for (std::size_t i = 1; i < operands.size(); ++i) run += ' ' + node.operators[i - 1] + ' ' + operand(i);
      return run;
    }
    default:
      return node.text;
  }
}

}  // namespace satoku
