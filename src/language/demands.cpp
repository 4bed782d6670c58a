// Splits a `require` at each `and`, and at each `all` over items that are known without the solution.

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/interpreter.hpp"
#include "language/expression/notation.hpp"
#include "language/expression/program.hpp"
#include "language/own_rules.hpp"

namespace satoku {
namespace {

bool is_all_of_loop(const Syntax& node) {
  return node.function != nullptr && node.text == "all" && node.operands.size() == 1 &&
         node.operands[0].kind == Syntax::Kind::comprehension;
}

class Splitter {
 public:
  Splitter(Board& board, std::optional<std::size_t> only_item) : interpreter_(board, nullptr), only_item_(only_item) {}

  // False once a demand is false, since what follows it need not expand.
  bool split(const Syntax& node) {
    if (node.kind == Syntax::Kind::conjunction)
      return std::ranges::all_of(node.operands, [&](const Syntax& operand) { return split(operand); });
    if (is_all_of_loop(node) && split_items(node.operands[0])) return true;

    const std::size_t item = items_++;
    if (only_item_ && item != *only_item_) return true;
    const Expr holds = interpreter_.truth(node, frame_);
    const bool is_clue = (node.definition != nullptr || node.rule != nullptr) && !node.operands.empty();
    Demand demand{holds, print(node, literals_), print(node, gists_), is_clue ? clue_name(node.text) : ""};
    demand.item = item;
    demand.is_of_loop = !literals_.empty();
    for_each_within(node, [&](const Syntax& part) {
      if (part.kind == Syntax::Kind::cell) gather_cells(cell_value(part.cell), demand.cells);
      if (part.kind == Syntax::Kind::local && literals_.contains(part.slot))
        gather_cells(frame_.at(part.slot), demand.cells);
    });
    if (!holds.is_true()) demands.push_back(std::move(demand));
    return !holds.is_false();
  }

  std::vector<Demand> demands;

 private:
  bool split_items(const Syntax& loop) {
    const std::size_t before = demands.size();
    const auto outer = std::pair(literals_, gists_);
    bool is_plain = true;
    const Expr defined = interpreter_.for_each_item(loop, frame_, [&](Expr kept) {
      is_plain = is_plain && kept.is_true() && std::ranges::all_of(loop.operands, [&](const Syntax& clause) {
                   return clause.kind != Syntax::Kind::for_clause || spell(clause.binder);
                 });
      if (is_plain) split(loop.operands.front());
    });
    std::tie(literals_, gists_) = outer;
    if (is_plain && defined.is_true()) return true;
    demands.resize(before);
    return false;
  }

  bool spell(const Binder& binder) {
    if (!binder.parts.empty())
      return std::ranges::all_of(binder.parts, [&](const Binder& part) { return spell(part); });
    const std::optional<std::string> literal = literal_of(frame_.at(binder.slot));
    if (!literal) return false;
    literals_[binder.slot] = *literal;
    gists_[binder.slot] = *literal_of(frame_.at(binder.slot), &interpreter_.expansion().geometry());
    return true;
  }

  static void gather_cells(const Value& value, Cells& cells) {
    if (value.kind == Value::Kind::cell && std::ranges::count(cells, value.cell) == 0) cells.push_back(value.cell);
    if (value.kind != Value::Kind::list) return;
    for (const Value& item : value.list->items) gather_cells(item, cells);
  }

  Interpreter interpreter_;
  std::optional<std::size_t> only_item_;
  std::size_t items_ = 0;
  Frame frame_;
  std::map<std::size_t, std::string> literals_;  // by slot
  std::map<std::size_t, std::string> gists_;
};

}  // namespace

std::vector<Demand> demands_of(const Syntax& expression, Board& board, std::optional<std::size_t> only_item) {
  Splitter splitter(board, only_item);
  splitter.split(expression);
  return std::move(splitter.demands);
}

bool is_about_each_cell(const Definition& definition) {
  if (definition.parameters.empty() || !is_all_of_loop(definition.body)) return false;
  const Syntax& loop = definition.body.operands[0].operands[1];
  const std::size_t last = definition.parameters.size() - 1;
  int uses = 0;
  for_each_within(definition.body, [&](const Syntax& node) { uses += node.is_local(last) ? 1 : 0; });
  return loop.binder.parts.empty() && loop.operands[0].is_local(last) && uses == 1;
}

}  // namespace satoku
