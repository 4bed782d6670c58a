#include "language/demands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/interpreter.hpp"
#include "language/expression/printer.hpp"
#include "language/expression/program.hpp"

namespace satoku {
namespace {

// Nothing if it depends on the solution, or has no literal.
std::optional<std::string> literal_of(const Value& value, bool is_gist) {
  if (!value.defined.is_true() || value.options) return std::nullopt;
  if (value.kind == Value::Kind::cell && value.cell.sheet == 0) return to_string(value.cell);
  if (value.kind == Value::Kind::number && value.term.is_constant() && !has_leading_zero(value))
    return fmt::format(fmt::runtime(value.term.constant() < 0 ? "({})" : "{}"), value.term.constant());
  if (value.kind != Value::Kind::list || value.list->view != View::sequence || value.list->network) return std::nullopt;
  std::vector<std::string> items;
  for (std::size_t i = 0; i < value.list->items.size(); ++i) {
    const std::optional<std::string> item = literal_of(value.list->items[i], is_gist);
    if (!item || !value.list->kept[i].is_true()) return std::nullopt;
    items.push_back(*item);
  }
  if (is_gist && items.size() > 4) return fmt::format("[{}…{}]", items.front(), items.back());
  return fmt::format("[{}]", fmt::join(items, ", "));
}

class Splitter {
 public:
  explicit Splitter(Board& board) : interpreter_(board, nullptr) {}

  // False once a demand is false, since what follows it need not expand.
  bool split(const Syntax& node) {
    if (node.kind == Syntax::Kind::conjunction)
      return std::ranges::all_of(node.operands, [&](const Syntax& operand) { return split(operand); });
    const bool is_all = node.function != nullptr && node.text == "all" && node.operands.size() == 1 &&
                        node.operands[0].kind == Syntax::Kind::comprehension;
    if (is_all && split_items(node.operands[0])) return true;

    const Expr holds = interpreter_.truth(node, frame_);
    const bool is_clue = (node.definition != nullptr || node.rule != nullptr) && !node.operands.empty();
    Demand demand{holds, print(node, literals_), print(node, gists_), is_clue ? clue_name(node.text) : ""};
    gather_cells(node, demand.cells);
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
    const std::optional<std::string> literal = literal_of(frame_.at(binder.slot), false);
    if (!literal) return false;
    literals_[binder.slot] = *literal;
    gists_[binder.slot] = *literal_of(frame_.at(binder.slot), true);
    return true;
  }

  static void gather_cells(const Value& value, Cells& cells) {
    if (value.kind == Value::Kind::cell && std::ranges::count(cells, value.cell) == 0) cells.push_back(value.cell);
    if (value.kind != Value::Kind::list) return;
    for (const Value& item : value.list->items) gather_cells(item, cells);
  }

  void gather_cells(const Syntax& node, Cells& cells) const {
    if (node.kind == Syntax::Kind::cell) gather_cells(cell_value(node.cell), cells);
    if (node.kind == Syntax::Kind::local && literals_.contains(node.slot)) gather_cells(frame_.at(node.slot), cells);
    for (const Syntax& operand : node.operands) gather_cells(operand, cells);
  }

  Interpreter interpreter_;
  Frame frame_;
  std::map<std::size_t, std::string> literals_;  // by slot
  std::map<std::size_t, std::string> gists_;
};

}  // namespace

std::vector<Demand> demands_of(const Syntax& expression, Board& board) {
  Splitter splitter(board);
  splitter.split(expression);
  return std::move(splitter.demands);
}

}  // namespace satoku
