#include "language/mentions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "language/expression/interpreter.hpp"
#include "language/expression/program.hpp"
#include "language/values.hpp"
#include "language/write.hpp"
#include "puzzle/validate.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

bool is_spelt_cell(const Syntax& node) { return node.kind == Syntax::Kind::cell; }

bool is_spelt_list(const Syntax& node) {
  return node.kind == Syntax::Kind::list && !node.operands.empty() && std::ranges::all_of(node.operands, is_spelt_cell);
}

Argument as_parameter(const Parameter& parameter, const std::string& numeral) {
  const int number = numeral_value(numeral).term.constant();
  if (parameter.kind == Parameter::Kind::number) return number;
  if (parameter.kind == Parameter::Kind::total) return Domain{number};
  return parameter.kind == Parameter::Kind::numbers ? Argument(std::vector{number}) : Argument(numeral);
}

// For a call of a rule on plain numbers and listed cells.
std::optional<Clue> clue_like(const Syntax& call, const Meaning& puzzle) {
  if ((call.rule == nullptr && call.definition == nullptr) || call.operands.empty()) return std::nullopt;
  if (!is_spelt_list(call.operands.back())) return std::nullopt;
  Clue clue{.rule = find_rule(puzzle, clue_name(call.text)),
            .groups = {cells_spelt_in(call.operands.back())},
            .place = call.place};
  const Rule& rule = *clue.rule;
  if (rule.assigns || rule.is_built_in() != (call.rule != nullptr)) return std::nullopt;
  for (std::size_t i = 0; i + 1 < call.operands.size(); ++i) {
    const Syntax& number = call.operands[i];
    if (number.kind != Syntax::Kind::numeral || (rule.is_built_in() && i >= rule.parameters.size()))
      return std::nullopt;
    clue.arguments.push_back(rule.is_built_in() ? as_parameter(rule.parameters[i], number.text)
                                                : numeral_argument(number.text));
  }
  if (rule.is_built_in()) clue.arguments.resize(rule.parameters.size());
  try {
    validate(clue, puzzle);
  } catch (const InputError&) {
    return std::nullopt;  // a call may repeat a cell, where a clue may not
  }
  clue.text = write_clue(puzzle, clue);
  return clue;
}

// Reads a value as cells. Without a solution it gives up on whatever depends on one.
class CellReader {
 public:
  explicit CellReader(const Evaluator* solution) : solution_(solution) {}

  // A list of cells is one group, and a list of those is several. False for any other value.
  bool gather(const Value& value, std::vector<Cells>& groups) {
    if (value.kind == Value::Kind::cell) return add(value, groups.emplace_back());
    if (value.kind != Value::Kind::list) return false;
    Cells loose;
    const List& list = Expansion::items(value, solution_ == nullptr ? View::set : View::sequence);
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      const Value& item = list.items[i];
      if (number(list.kept[i].term()) == 0) continue;
      if (!(item.kind == Value::Kind::list ? gather(item, groups) : add(item, loose))) return false;
    }
    if (!loose.empty()) groups.push_back(std::move(loose));
    return true;
  }

  bool lacks_solution() const { return lacks_solution_; }

 private:
  bool add(const Value& value, Cells& cells) {
    if (number(value.defined.term()) == 0) return true;
    if (value.kind != Value::Kind::cell || value.cell.sheet != 0) return false;
    if (value.options) return add(value.options->items.at(static_cast<std::size_t>(number(value.term)) - 1), cells);
    cells.push_back(value.cell);
    return true;
  }

  int number(Term term) {
    if (term.is_constant()) return term.constant();
    if (solution_ != nullptr) return solution_->value(term);
    lacks_solution_ = true;
    return term.domain().min() == 0 ? 0 : 1;
  }

  const Evaluator* solution_;
  bool lacks_solution_ = false;
};

}  // namespace

Mentions mentions_in(const Syntax& expression, const Meaning& puzzle) {
  Mentions mentions;
  std::set<const Definition*> seen;
  for (std::vector<const Syntax*> open{&expression}; !open.empty();) {
    const Syntax& node = *open.back();
    open.pop_back();
    if (is_spelt_cell(node)) mentions.cells.push_back(node.cell);
    const Definition* called = node.definition;
    if (called != nullptr && !called->from_library && !spells_out_cells(*called) && seen.insert(called).second)
      open.push_back(&called->body);
    if (std::optional<Clue> clue = clue_like(node, puzzle)) {
      mentions.calls.push_back(std::move(*clue));
      continue;
    }
    for (auto operand = node.operands.rbegin(); operand != node.operands.rend(); ++operand) open.push_back(&*operand);
  }
  return mentions;
}

Cells cells_spelt_in(const Syntax& expression) {
  Cells cells;
  for_each_within(expression, [&](const Syntax& node) {
    if (is_spelt_cell(node)) cells.push_back(node.cell);
  });
  return cells;
}

bool spells_out_cells(const Definition& definition) {
  const Syntax& body = definition.body;
  const bool is_lists =
      body.kind == Syntax::Kind::list && !body.operands.empty() && std::ranges::all_of(body.operands, is_spelt_list);
  return definition.parameters.empty() && (is_spelt_cell(body) || is_spelt_list(body) || is_lists);
}

Figure figure_of(std::shared_ptr<const Definition> definition, const Look& look) {
  const std::string name = clue_name(definition->name);
  const auto cells = [definition = std::move(definition)](Board& board, const Assignment* solution) {
    Interpreter interpreter(board, nullptr);
    const Value value = interpreter.apply(*definition, {});
    std::vector<Cells> groups;
    if (value.kind == Value::Kind::truth) return groups;  // a rule, whose clue has the look

    std::optional<Evaluator> evaluator;
    if (solution != nullptr) evaluator.emplace(board.model(), *solution);
    CellReader reader(evaluator ? &*evaluator : nullptr);
    if (!reader.gather(value, groups)) {
      throw InputError(definition->place,
                       fmt::format("{} cannot be drawn, since it is not made of cells", definition->name),
                       "draw a cell, a list of cells, or a list of such lists");
    }
    if (reader.lacks_solution()) groups.clear();
    return groups;
  };
  return {name, look, cells};
}

}  // namespace satoku
