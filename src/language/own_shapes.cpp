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

// How many of the last parameters are lists of cells. One that only follows `in` is a choice of numbers.
std::size_t lists_of_cells(const Definition& definition, ListSlots& known) {
  const auto is_of_cells = [&](std::size_t slot) {
    return lists_in(definition, known).contains(slot) && any_within(definition.body, [&](const Syntax& node) {
             return node.kind != Syntax::Kind::comparison &&
                    std::ranges::any_of(node.operands, [&](const Syntax& part) { return part.is_local(slot); });
           });
  };
  std::size_t lists = 1;
  while (lists < definition.parameters.size() && is_of_cells(definition.parameters.size() - 1 - lists)) ++lists;
  return lists;
}

// If the definition only picks numbered items from the list, as in `cells[3]`, the highest number. Otherwise 0.
std::size_t items_read(const Definition& definition, std::size_t slot) {
  constexpr std::size_t longest_numeral = 2;
  std::size_t highest = 0;
  int other_uses = 0;
  for_each_within(definition.body, [&](const Syntax& node) {
    if (node.is_local(slot)) ++other_uses;
    if (node.kind != Syntax::Kind::index || node.operands.size() != 2 || !node.operands[0].is_local(slot)) return;
    const Syntax& number = node.operands[1];
    if (number.kind != Syntax::Kind::numeral || number.text.size() > longest_numeral) return;
    --other_uses;
    highest = std::max<std::size_t>(highest, std::stoul(number.text));
  });
  return other_uses == 0 ? highest : 0;
}

// A cell stands for its digit, so only their names tell how many of the last parameters are cells: a run such as
// `a, b, c` or `c1, c2`, one `c`, or else all after those that are named as numbers are.
std::size_t single_cells(const std::vector<std::string>& names) {
  const auto is_in_run = [&](std::size_t at) {
    std::string next = names[at - 1];
    ++next.back();
    return next == names[at];
  };
  std::size_t first = names.size() - 1;
  while (first > 0 && is_in_run(first)) --first;
  if (first + 1 < names.size() || names.back() == "c" || names.back() == "cell") return names.size() - first;
  const std::set<std::string> numbers{"n", "m", "k", "t", "d", "v", "total", "number", "value", "digit"};
  while (first > 0 && !numbers.contains(names[first - 1])) --first;
  return names.size() - first;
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
  if (example == nullptr) {
    const bool marks_cells = form == Form::cell || form == Form::shading;
    const std::size_t cells = ends_in_list || marks_cells ? 1 : single_cells(definition.parameters);
    if (cells > 1) return declare(Shape::list, cells, cells);
    const std::size_t lists = ends_in_list ? lists_of_cells(definition, known) : 0;
    if (lists > 1) return declare(Shape::groups, lists);
  }
  if (!ends_in_list && (example == nullptr || items_of(*example, 0).size() == 1)) return declare(Shape::set, 1, 1);
  std::size_t items = items_read(definition, parameters - 1);
  if (items < 2 || (example != nullptr && items_of(*example, 0).size() != items)) items = 0;
  const bool is_line = form.value_or(parameters == 1 || items > 0 ? Form::line : Form::cage) == Form::line;
  declare(is_line ? Shape::list : Shape::set, 1, items);
}

}  // namespace

void OwnRules::settle_shapes() {
  ListSlots known;
  for (const auto& [definition, rule] : rules_)
    settle(*rule, *definition, first_clues_.contains(definition) ? &first_clues_[definition] : nullptr, known);
}

}  // namespace satoku
