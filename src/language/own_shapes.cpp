#include "language/own_shapes.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "language/expression/functions.hpp"
#include "language/own_arguments.hpp"
#include "puzzle/direction.hpp"

namespace satoku {

void ShapeFinder::settle(Rule& rule, const Definition& definition, const Clue* example) {
  const std::size_t parameters = definition.parameters.size();
  // The last `for_cells` parameters take the cells. With `cells` there are just so many.
  const auto declare = [&](Shape shape, std::size_t for_cells, std::size_t cells = 0) {
    rule.shape = shape;
    rule.max_cells = static_cast<int>(cells);
    rule.min_cells = std::max(rule.max_cells, 1);
    for (std::size_t i = 0; i + for_cells < parameters; ++i)
      rule.parameters.push_back({Parameter::Kind::number, definition.parameters[i]});
  };
  if (parameters == 0 || (example != nullptr && example->groups.empty())) return declare(Shape::none, 0);

  const std::optional<Form> form = rule.look.form;
  if (example != nullptr) {
    const auto for_cells = static_cast<std::size_t>(std::ranges::count_if(
        share_out(definition, *example), [](const Allotment& share) { return !share.cells.empty(); }));
    if (example->groups.size() > 1) return declare(Shape::groups, for_cells);
    if (for_cells > 1) return declare(Shape::list, for_cells, for_cells);
    if (example->step != Step()) return declare(is_diagonal(example->step) ? Shape::diagonal : Shape::line, 1);
  }
  const bool ends_in_list = lists_in(definition).contains(parameters - 1);
  if (form == Form::outside) return declare(Shape::line, 1);
  if (form == Form::edge || form == Form::wall || form == Form::corner) {
    const std::size_t cells = form == Form::corner ? 4 : 2;
    return declare(Shape::list, ends_in_list || example != nullptr || parameters < cells ? 1 : cells, cells);
  }
  if (!ends_in_list && (example == nullptr || items_of(*example, 0).size() == 1)) return declare(Shape::set, 1, 1);
  declare(form.value_or(parameters == 1 ? Form::line : Form::cage) == Form::line ? Shape::list : Shape::set, 1);
}

const std::set<std::size_t>& ShapeFinder::lists_in(const Definition& definition) {
  if (const auto known = lists_.find(&definition); known != lists_.end()) return known->second;
  std::set<std::size_t> slots;
  for (std::vector<const Syntax*> open{&definition.body}; !open.empty();) {
    const Syntax& node = *open.back();
    open.pop_back();
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
      const Syntax& operand = node.operands[i];
      open.push_back(&operand);
      if (operand.kind == Syntax::Kind::local && takes_list(node, i)) slots.insert(operand.slot);
    }
  }
  return lists_[&definition] = std::move(slots);
}

bool ShapeFinder::takes_list(const Syntax& node, std::size_t operand) {
  if (node.definition != nullptr) return lists_in(*node.definition).contains(operand);
  if (node.function != nullptr) return is_list_parameter(node.function->parameters[operand]);
  if (node.rule != nullptr) return operand + 1 == node.operands.size() && (node.rule->max_cells != 2 || operand == 0);
  if (node.kind == Syntax::Kind::comparison) return operand > 0 && node.operators[operand - 1].ends_with("in");
  if (node.kind == Syntax::Kind::let) return operand == 0 && !node.binder.parts.empty();
  return node.kind == Syntax::Kind::for_clause || (node.kind == Syntax::Kind::index && operand == 0);
}

}  // namespace satoku
