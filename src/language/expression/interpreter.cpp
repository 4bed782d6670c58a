// Partial evaluation. Whatever is known without the solution is worked out at once, so a branch that is never taken
// and an item that is never kept are not expanded.
#include "language/expression/interpreter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/misreadings.hpp"
#include "language/expression/notation.hpp"
#include "language/expression/operators.hpp"

namespace satoku {
namespace {

constexpr int max_expansion_depth = 500;

// Gives the errors of `work` a place, unless they have one.
template <class Work>
auto placed_at(const Place& place, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw error.at(place);
  } catch (const TooLarge& error) {
    throw InputError(place, fmt::format("this is too large: {}", error.what()),
                     "use smaller numbers or fewer cells, or compare lists and not the numbers that they spell");
  }
}

void name_call(Board& board, const std::string& callee, const Values& arguments, const Value& result) {
  const bool is_term = result.kind == Value::Kind::number || result.kind == Value::Kind::truth;
  if (!is_term || result.term.is_constant() || board.names->contains(&result.term.node())) return;
  std::vector<std::string> literals;
  for (const Value& argument : arguments) {
    const std::optional<std::string> literal = literal_of(argument, &board.geometry());
    if (!literal) return;
    literals.push_back(*literal);
  }
  (*board.names)[&result.term.node()] =
      arguments.empty() ? callee : fmt::format("{}({})", callee, fmt::join(literals, ", "));
}

}  // namespace

Value Interpreter::value(const Syntax& node, Frame& frame) {
  return placed_at(node.place, [&] {
    expansion_.spend();
    if (++depth_ > max_expansion_depth) {
      throw InputError(fmt::format("expressions and calls are nested more than {} deep", max_expansion_depth),
                       "merge some of the definitions");
    }
    Value result =
        node.is_table ? expansion_.remembered(&node, {}, [&] { return expand(node, frame); }) : expand(node, frame);
    --depth_;
    return result;
  });
}

Expr Interpreter::truth(const Syntax& node, Frame& frame) {
  return placed_at(node.place, [&] { return expansion_.truth(value(node, frame)); });
}

Values Interpreter::operands(const Syntax& node, Frame& frame) {
  return each(node.operands, [&](const Syntax& operand) { return value(operand, frame); });
}

Value Interpreter::expand(const Syntax& node, Frame& frame) {
  using Kind = Syntax::Kind;
  switch (node.kind) {
    case Kind::numeral:
      return numeral_value(node.text);
    case Kind::quotation:
      return text_value(node.text);
    case Kind::cell:
      return cell_value(node.cell);
    case Kind::local:
      return frame.at(node.slot);
    case Kind::unknown:
      return unknown_value(expansion_, node.sheet);
    case Kind::call:
      return call(node, frame);
    case Kind::list:
      return expansion_.list(operands(node, frame));
    case Kind::comprehension:
      return comprehension(node, frame, View::set);
    case Kind::index:
    case Kind::range:
    case Kind::negative:
    case Kind::arithmetic:
      return chain(node, frame);
    case Kind::comparison:
      return truth_value(comparison(node, frame));
    case Kind::negation:
      return truth_value(!truth(node.operands[0], frame));
    case Kind::conjunction:
      return truth_value(every(node, frame, true));
    case Kind::disjunction:
      return truth_value(!every(node, frame, false));
    case Kind::implication: {
      const Expr premise = truth(node.operands[0], frame);
      return truth_value(premise.is_false() ? Expr(true) : implies(premise, truth(node.operands[1], frame)));
    }
    case Kind::conditional:
      return conditional(node, frame);
    case Kind::let:
      bind(node.binder, value(node.operands[0], frame), frame);
      return value(node.operands[1], frame);
    case Kind::name:
    case Kind::for_clause:
    case Kind::if_clause:
      break;
  }
  throw std::logic_error("this syntax is no resolved expression");
}

Value Interpreter::call(const Syntax& node, Frame& frame) {
  const Values arguments = operands(node, frame);
  if (node.rule != nullptr) {
    const Expr holds = call_rule(expansion_, *node.rule, arguments);
    refuse_misread_call(expansion_, node, arguments);
    return truth_value(holds);
  }
  if (node.layer != nullptr) {
    return expansion_.at_cell(arguments[0], [&](Cell cell) { return expansion_.on_layer(*node.layer, cell); });
  }
  if (node.function != nullptr) {
    const auto compute = [&] { return node.function->apply(expansion_, arguments); };
    return arguments.empty() ? expansion_.remembered(node.function, {}, compute) : compute();
  }
  try {
    Value result = apply(*node.definition, arguments);
    if (expansion_.board().names) name_call(expansion_.board(), node.text, arguments, result);
    return result;
  } catch (const InputError& error) {
    if (error.place().line == 0) throw;
    throw error.via(node.place, "in this call of " + node.definition->name);
  }
}

Value Interpreter::apply(const Definition& definition, const Values& arguments) {
  return expansion_.remembered(&definition, arguments, [&] {
    Frame frame = arguments;
    return value(definition.body, frame);
  });
}

void Interpreter::bind(const Binder& binder, const Value& bound, Frame& frame) {
  if (binder.parts.empty()) {
    if (frame.size() <= binder.slot) frame.resize(binder.slot + 1);
    frame[binder.slot] = bound;
    return;
  }
  const int names = static_cast<int>(binder.parts.size());
  const Value front = placed_at(binder.place, [&] {
    const Value list = packed(expansion_, bound);
    const Expr fits = count(list.list->kept) == names;
    if (!fits.is_false() || bound.defined.is_false()) return provided(list, fits);
    throw InputError(fmt::format("a list of {} cannot be unpacked into {} names", list.list->items.size(), names),
                     "give a name for each item");
  });
  for (int i = 0; i < names; ++i) {
    bind(binder.parts[i], provided(expansion_.select(i + 1, front.list->items), front.defined), frame);
  }
}

Expr Interpreter::for_each_item(const Syntax& comprehension, Frame& frame, const std::function<void(Expr)>& visit) {
  Loop loop{visit, View::bag};
  return run_clauses(std::span(comprehension.operands).subspan(1), true, frame, loop);
}

Expr Interpreter::run_clauses(std::span<const Syntax> clauses, Expr kept, Frame& frame, Loop& loop) {
  if (kept.is_false()) return true;
  if (clauses.empty()) {
    loop.visit(kept);
    return true;
  }
  const Syntax& clause = clauses.front();
  const Syntax& operand = clause.operands.front();
  const auto inner = [&](Expr also) {
    ++depth_;
    const Expr defined = run_clauses(clauses.subspan(1), kept.is_true() ? also : kept && also, frame, loop);
    --depth_;
    return defined;
  };
  if (clause.kind == Syntax::Kind::if_clause) return inner(truth(operand, frame));

  const Value source = value(operand, frame);
  const List& list = *placed_at(operand.place, [&] { return &Expansion::items(source, loop.wanted); });
  loop.cheapest = std::min(loop.cheapest, list.view);
  Exprs defined{implies(kept, source.defined)};
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    bind(clause.binder, list.items[i], frame);
    if (const Expr deeper = inner(list.kept[i]); !deeper.is_true()) defined.push_back(deeper);
  }
  return all_of(defined);
}

// It is in the view of its sources, and runs again if a dearer one is asked for.
Value Interpreter::comprehension(const Syntax& node, Frame& frame, View view) {
  List list;
  const std::function<void(Expr)> add_item = [&](Expr kept) {
    expansion_.spend(2);  // before the list is whole, since it may never be
    list.add(value(node.operands.front(), frame), kept);
  };
  Loop loop{add_item, view};
  const Expr defined = run_clauses(std::span(node.operands).subspan(1), true, frame, loop);
  list.view = loop.cheapest;
  if (list.view != View::sequence) {
    list.refine = expansion_.later([&node, frame](Expansion& then, View dearer) {
      Frame copy = frame;
      return Interpreter(then.board(), then.layer()).comprehension(node, copy, dearer);
    });
  }
  return expansion_.list(std::move(list), defined);
}

Value Interpreter::chain(const Syntax& node, Frame& frame) {
  const Values values = operands(node, frame);
  if (node.kind == Syntax::Kind::index) return subscripted(expansion_, values[0], std::span(values).subspan(1));
  if (node.kind == Syntax::Kind::range) return range_of(expansion_, values[0], values[1]);
  if (node.kind == Syntax::Kind::negative) return arithmetic(expansion_, "-", number_value(0), values[0]);
  Value result = values[0];
  for (std::size_t i = 1; i < values.size(); ++i)
    result = arithmetic(expansion_, node.operators[i - 1], result, values[i]);
  return result;
}

Value Interpreter::conditional(const Syntax& node, Frame& frame) {
  const Expr condition = truth(node.operands[0], frame);
  if (condition.term().is_constant()) return value(node.operands[condition.is_true() ? 1 : 2], frame);
  const Value then = value(node.operands[1], frame);
  const Value otherwise = value(node.operands[2], frame);
  if (then.kind != Value::Kind::truth || otherwise.kind != Value::Kind::truth || !then.defined.is_true() ||
      !otherwise.defined.is_true()) {
    return expansion_.select(condition.term() + 1, {otherwise, then});
  }
  return truth_value(all_of({implies(condition, Expr(then.term)), implies(!condition, Expr(otherwise.term))}));
}

Expr Interpreter::comparison(const Syntax& node, Frame& frame) {
  Exprs links;
  Value left = value(node.operands[0], frame);
  for (std::size_t i = 1; i < node.operands.size(); ++i) {
    Value right = value(node.operands[i], frame);
    links.push_back(compared(expansion_, node.operators[i - 1], left, right));
    refuse_misread_comparison(expansion_, node, i - 1, left, right);
    if (links.back().is_false()) return false;
    left = std::move(right);
  }
  return all_of(links);
}

// Each operand's truth is `wanted`.
Expr Interpreter::every(const Syntax& node, Frame& frame, bool wanted) {
  Exprs parts;
  for (const Syntax& operand : node.operands) {
    const Value part = value(operand, frame);
    const Expr holds = placed_at(operand.place, [&] { return expansion_.truth(part); });
    refuse_misread_condition(expansion_, node, operand, part);
    parts.push_back(wanted ? holds : !holds);
    if (parts.back().is_false()) return false;
  }
  return all_of(parts);
}

}  // namespace satoku
