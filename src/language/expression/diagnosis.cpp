// Follows a false expression down to the smallest part that is to blame.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/interpreter.hpp"
#include "language/expression/notation.hpp"
#include "language/expression/operators.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

constexpr std::size_t most_items_shown = 16;
constexpr int most_alternatives_shown = 6;

std::string quotation_of(const Syntax& node) {
  const Place& place = node.place;
  if (!place.source) return "`" + print(node) + "`";
  const std::u32string line = decode_text(*place.source, place.file);
  const std::size_t begin = std::min(line.size(), static_cast<std::size_t>(place.column) - 1);
  return "`" + to_utf8(line.substr(begin, static_cast<std::size_t>(place.length))) + "`";
}

class Diagnosis {
  using Kind = Syntax::Kind;

 public:
  Diagnosis(Interpreter& interpreter, const Evaluator& solution) : interpreter_(interpreter), solution_(solution) {}

  std::string blame(const Syntax& node, Frame& frame) {
    const std::string reason = closer_look(node, frame);
    return reason.empty() ? quotation_of(node) + " is false" : reason;
  }

 private:
  bool holds(const Syntax& node, Frame& frame) { return solution_.holds(interpreter_.truth(node, frame)); }

  std::string closer_look(const Syntax& node, Frame& frame) {
    const std::vector<Syntax>& parts = node.operands;
    switch (node.kind) {
      case Kind::conjunction:
        return blame(*std::ranges::find_if(parts, [&](const Syntax& part) { return !holds(part, frame); }), frame);
      case Kind::disjunction:
        alternatives_ += static_cast<int>(parts.size());
        if (alternatives_ > most_alternatives_shown) return "";
        return fmt::to_string(fmt::join(each(parts, [&](const Syntax& part) { return blame(part, frame); }), ", and "));
      case Kind::negation:
        return quotation_of(parts[0]) + " holds";
      case Kind::implication:
        return fmt::format("{} holds, but {}", quotation_of(parts[0]), blame(parts[1], frame));
      case Kind::conditional:
        return blame(parts[holds(parts[0], frame) ? 1 : 2], frame);
      case Kind::let:
        interpreter_.bind(node.binder, interpreter_.value(parts[0], frame), frame);
        return blame(parts[1], frame);
      case Kind::comparison:
        return failed_comparison(node, frame);
      case Kind::call:
        return failed_call(node, frame);
      default:
        return "";
    }
  }

  std::string failed_comparison(const Syntax& node, Frame& frame) {
    for (std::size_t i = 1; i < node.operands.size(); ++i) {
      const Value left = interpreter_.value(node.operands[i - 1], frame);
      const Value right = interpreter_.value(node.operands[i], frame);
      if (solution_.holds(compared(interpreter_.expansion(), node.operators[i - 1], left, right))) continue;
      return fmt::format("{} compares {} with {}", quotation_of(node), shown(left, false), shown(right, false));
    }
    return "";
  }

  std::string failed_call(const Syntax& node, Frame& frame) {
    if (node.function == find_function("all", 1) && node.operands[0].kind == Kind::comprehension) {
      return first_failing_item(node.operands[0], frame);
    }
    Values arguments = interpreter_.operands(node, frame);
    if (node.definition != nullptr) return blame(node.definition->body, arguments);
    std::string found;
    if (node.rule != nullptr) {
      found = finding_of_call(interpreter_.expansion(), *node.rule, arguments, solution_);
    } else if (node.function == find_function("connected", 1)) {
      found = "the number of groups is " +
              shown(find_function("components", 1)->apply(interpreter_.expansion(), arguments), false);
    } else if (arguments.size() == 1) {
      found = "its argument is " + shown(arguments[0], false);
    }
    return found.empty() ? "" : fmt::format("{} is false: {}", quotation_of(node), found);
  }

  std::string first_failing_item(const Syntax& comprehension, Frame& frame) {
    std::string reason;
    const Syntax& element = comprehension.operands.front();
    interpreter_.for_each_item(comprehension, frame, [&](Expr kept) {
      if (!reason.empty() || !solution_.holds(kept) || holds(element, frame)) return;
      std::vector<std::string> bindings;
      for (const Syntax& clause : comprehension.operands) {
        if (clause.kind == Kind::for_clause) list_bindings(clause.binder, frame, bindings);
      }
      reason = fmt::format("for {}: {}", fmt::join(bindings, ", "), blame(element, frame));
    });
    return reason;
  }

  void list_bindings(const Binder& binder, const Frame& frame, std::vector<std::string>& bindings) {
    for (const Binder& part : binder.parts) list_bindings(part, frame, bindings);
    if (binder.parts.empty()) bindings.push_back(binder.name + " = " + shown(frame.at(binder.slot), true));
  }

  std::string shown(const Value& value, bool cells_by_name) {
    if (!solution_.holds(value.defined)) return "an undefined value";
    if (value.options) return shown(value.options->items.at(solution_.value(value.term) - 1), cells_by_name);
    if (value.kind == Value::Kind::text) return '"' + *value.text + '"';
    if (value.kind == Value::Kind::truth) return solution_.value(value.term) != 0 ? "true" : "false";
    if (value.kind == Value::Kind::direction)
      return function_name(std::string(directions.at(value.term.constant()).name));
    if (value.kind == Value::Kind::cell && cells_by_name)
      return interpreter_.expansion().board().puzzle().name_of(value.cell);
    if (value.kind != Value::Kind::list)
      return std::to_string(solution_.value(interpreter_.expansion().number(value).term));
    const List& list = Expansion::items(value);
    std::vector<std::string> items;
    for (std::size_t i = 0; i < list.items.size() && items.size() <= most_items_shown; ++i) {
      if (!solution_.holds(list.kept[i])) continue;
      const bool fits = items.size() < most_items_shown && (list.depth <= 2 || value.list->view != View::sequence);
      items.push_back(fits ? shown(list.items[i], cells_by_name) : "...");
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
  }

  Interpreter& interpreter_;
  const Evaluator& solution_;
  int alternatives_ = 0;
};

}  // namespace

std::string why_false(Interpreter& interpreter, const Syntax& node, Frame frame, const Evaluator& solution) {
  return Diagnosis(interpreter, solution).blame(node, frame);
}

}  // namespace satoku
