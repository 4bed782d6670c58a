// The parameters and the shape of a setter's rule. Its clues may name whatever suits the definition, so these only
// guide whoever makes new clues.
#include <algorithm>
#include <optional>
#include <set>

#include "language/expression/functions.hpp"
#include "language/own_rules.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

using ListSlots = std::map<const Definition*, std::set<std::size_t>>;

// Of a node that calls no definition.
bool takes_list(const Syntax& node, std::size_t operand) {
  if (node.function != nullptr) return is_list_parameter(node.function->parameters[operand]);
  if (node.rule != nullptr) return operand + 1 == node.operands.size() && (node.rule->max_cells != 2 || operand == 0);
  if (node.kind == Syntax::Kind::comparison) return operand > 0 && node.operators[operand - 1].ends_with("in");
  if (node.kind == Syntax::Kind::let) return operand == 0 && !node.binder.parts.empty();
  return node.kind == Syntax::Kind::for_clause || (node.kind == Syntax::Kind::index && operand == 0);
}

// The slots that the definition goes through, indexes or passes on as lists.
const std::set<std::size_t>& lists_in(const Definition& definition, ListSlots& known) {
  if (known.contains(&definition)) return known[&definition];
  std::set<std::size_t>& slots = known[&definition];
  for_each_within(definition.body, [&](const Syntax& node) {
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
      if (node.operands[i].kind != Syntax::Kind::local) continue;
      if (node.definition != nullptr ? lists_in(*node.definition, known).contains(i) : takes_list(node, i))
        slots.insert(node.operands[i].slot);
    }
  });
  return slots;
}

// Goes by the rule's look, and by an example of its clues if there is one.
void settle(Rule& rule, const Definition& definition, const Clue* example, ListSlots& known) {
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
  const bool ends_in_list = lists_in(definition, known).contains(parameters - 1);
  if (form == Form::outside) return declare(Shape::line, 1);
  if (form == Form::edge || form == Form::wall || form == Form::corner) {
    const std::size_t cells = form == Form::corner ? 4 : 2;
    return declare(Shape::list, ends_in_list || example != nullptr || parameters < cells ? 1 : cells, cells);
  }
  if (!ends_in_list && (example == nullptr || items_of(*example, 0).size() == 1)) return declare(Shape::set, 1, 1);
  declare(form.value_or(parameters == 1 ? Form::line : Form::cage) == Form::line ? Shape::list : Shape::set, 1);
}

}  // namespace

void OwnRules::settle_shapes() {
  ListSlots known;
  for (const auto& [definition, rule] : rules_)
    settle(*rule, *definition, first_clues_.contains(definition) ? &first_clues_[definition] : nullptr, known);
}

}  // namespace satoku
